// Firefox by WebDriver BiDi, and WebKit by classic WebDriver. Each can open a link, run a script and perform actions.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { scratchFolder } from './files';
import { freePorts } from './program';
import { waitFor } from './waiting';

/** Starts a program in a group of its own, so that whatever it starts ends with it. */
function start(program, args, env = {}) {
  const home = scratchFolder();
  const child = spawn(program, args(home), {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home, ...env },
  });
  const exited = once(child, 'exit');
  onTestFinished(() => process.kill(-child.pid, 'SIGTERM') && exited);
  return once(child, 'spawn');
}

export async function firefox() {
  const [port] = await freePorts(1);
  await start('firefox-esr', (home) => [
    '--headless',
    '--profile',
    home,
    '--remote-debugging-port',
    String(port),
  ]);
  const socket = await waitFor(async () => {
    const attempt = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(attempt, 'open');
    return attempt.on('error', () => {});
  }, 200);
  async function ask(method, params) {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { result, message } = JSON.parse((await once(socket, 'message'))[0]);
    if (!result) throw new Error(message);
    return result;
  }
  await ask('session.new', { capabilities: {} });
  const [{ context }] = (await ask('browsingContext.getTree', {})).contexts;
  return {
    open: (url) => ask('browsingContext.navigate', { context, url, wait: 'complete' }),
    run: async (expression) =>
      (await ask('script.evaluate', { expression, target: { context }, awaitPromise: false })).result?.value,
    perform: (source) => ask('input.performActions', { context, actions: [source] }),
  };
}

export async function webKit() {
  const [port] = await freePorts(1);
  await start('xvfb-run', () => ['-a', 'WebKitWebDriver', `--port=${port}`], {
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  async function ask(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  const { sessionId } = await waitFor(() => ask('', { capabilities: {} }), 200);
  return {
    open: (url) => ask(`/${sessionId}/url`, { url }),
    run: (expression) => ask(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (source) => ask(`/${sessionId}/actions`, { actions: [source] }),
  };
}
