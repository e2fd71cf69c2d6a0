import { once } from 'node:events';
import WebSocket from 'ws';
import { SPEECH_SEQUENCE, STATE_SEQUENCE } from '../../source/base/page';
import { Screen } from './screen';

/** The cookie that a host on loopback gives a new browser. */
export async function newCookie(port) {
  const origin = `http://127.0.0.1:${port}`;
  const response = await fetch(`${origin}/visit`, { method: 'POST', headers: { origin } });
  return response.headers.get('set-cookie').split(';')[0];
}

export const socketTo = (port, { path = '/play', headers = {}, ...options } = {}) =>
  new WebSocket(`ws://127.0.0.1:${port}${path}`, { origin: `http://127.0.0.1:${port}`, headers, ...options });

/** What the page does, without a browser: a socket, a hello, and the screen that comes of it. */
export async function openPage(port, { cookie, headers, size = [80, 24], socketOptions, ...hello } = {}) {
  const socket = socketTo(port, { headers: { ...(cookie && { cookie }), ...headers }, ...socketOptions });
  const tell = (message) => socket.send(JSON.stringify(message));
  const screen = Object.assign(new Screen(size, (text) => tell({ type: 'bytes', text })), {
    socket,
    tell,
    cookie,
    said: [],
    pongs: 0,
  });
  const listen = (sequence, take) =>
    screen.terminal.parser.registerOscHandler(
      sequence,
      (data) => !void take(JSON.parse(decodeURIComponent(data))),
    );
  listen(STATE_SEQUENCE, (state) => Object.assign(screen, { state }));
  listen(SPEECH_SEQUENCE, (sentence) => screen.said.push(sentence));
  let lastWords = null;
  socket
    .on('error', () => {})
    .on('message', (data, isBinary) => {
      if (isBinary) return screen.write(String(data));
      const message = JSON.parse(data);
      if (message.type === 'pong') screen.pongs++;
      else lastWords = message;
    });
  screen.ended = new Promise((resolve) => socket.once('close', (code) => resolve(lastWords ?? code)));
  await once(socket, 'open');
  if (hello.ticket !== null)
    tell({ type: 'hello', size: { width: size[0], height: size[1] }, isTouch: false, ticket: '', ...hello });
  return screen;
}

export const ticketOf = (link) => link.split('#')[1];

/** A new browser that follows the host's link and gives a name. */
export async function newcomer(server, name, { code, ...options } = {}) {
  const ticket = ticketOf(server.host.access.invitationTo(code).link);
  return openPage(server.webPort, { cookie: await newCookie(server.webPort), ticket, name, ...options });
}
