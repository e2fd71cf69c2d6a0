import { once } from 'node:events';
import ssh2 from 'ssh2';
import { Screen } from './screen';

/** Logs in to a test host on loopback: with a key, or else as a guest. */
export async function logIn(port, username, privateKey, options = {}) {
  const client = new ssh2.Client();
  client.on('error', () => {});
  client.connect({ host: '127.0.0.1', port, username, privateKey, tryKeyboard: !privateKey, ...options });
  await once(client, 'ready');
  client.setNoDelay(true);
  return client;
}

export function openChannel(
  client,
  { command = '', size = [80, 24], hasTerminal = true, env: variables = {}, term = 'xterm-256color' } = {},
) {
  // With no variables, ssh2's client would wait for ever for the answer to them.
  const env = Object.keys(variables).length > 0 ? variables : undefined;
  const pty = hasTerminal && { cols: size[0], rows: size[1], term };
  return new Promise((resolve, reject) => {
    const done = (error, channel) => (error ? reject(error) : resolve(channel));
    if (command) client.exec(command, { pty, env }, done);
    else client.shell(pty, { env }, done);
  });
}

/** A session, and the screen that its player sees. */
export async function openScreen(client, options = {}) {
  const channel = await openChannel(client, options);
  const screen = new Screen(options.size, (text) => channel.write(text));
  for (const stream of [channel, channel.stderr])
    stream.setEncoding('utf8').on('data', (text) => screen.write(text));
  const exited = new Promise((resolve) =>
    channel.on('close', (status) => screen.write('').then(() => resolve(status))),
  );
  return Object.assign(screen, { client, channel, exited });
}
