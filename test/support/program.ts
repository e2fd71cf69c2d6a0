import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import pty from '@lydell/node-pty';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './files';
import { Screen } from './screen';

/** `.ci/run` points these at the installed package and at another Node. */
export const NODE = process.env.TENFOLD_TEST_NODE ?? process.execPath;
export const CLI = process.env.TENFOLD_TEST_CLI ?? path.resolve('dist/cli.js');

const argsOf = (line) => (Array.isArray(line) ? line : line.split(' ').filter(Boolean));

export function run(line, { input = '', home = scratchFolder(), env: more } = {}) {
  const env = { ...process.env, TENFOLD_HOME: home, ...more };
  const { status, stdout, stderr } = spawnSync(NODE, [CLI, ...argsOf(line)], {
    input,
    env,
    cwd: home,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

export const json = (line, options) => JSON.parse(run([...argsOf(line), '--json'], options).stdout);

/** Runs something in a real pseudo-terminal. */
export function inTerminal(file, args, { home = scratchFolder(), env = {}, size = [80, 24] } = {}) {
  const child = pty.spawn(file, args, {
    cols: size[0],
    rows: size[1],
    cwd: home,
    env: {
      ...process.env,
      NO_COLOR: '',
      LC_ALL: 'C.UTF-8',
      CI: 'true',
      TERM: 'xterm-256color',
      TENFOLD_HOME: home,
      ...env,
    },
  });
  const screen = new Screen(size, (text) => child.write(text));
  child.onData((text) => screen.write(text));
  let hasExited = false;
  const exited = new Promise((resolve) => {
    child.onExit(({ exitCode }) => {
      hasExited = true;
      screen.write('').then(() => resolve(exitCode));
    });
  });
  onTestFinished(() => void (hasExited || child.kill('SIGKILL')));
  return Object.assign(screen, { child, exited, home });
}

export const launch = (line, options) => inTerminal(NODE, [CLI, ...argsOf(line)], options);

/** Ports of loopback that are free just now. */
export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => net.createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}
