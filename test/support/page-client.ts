import { once } from 'node:events';
import WebSocket from 'ws';
import { SPEECH_SEQUENCE, STATE_SEQUENCE } from '../../source/base/page';
import { Screen } from './screen';

/** A socket that is kept for the next request would be cut off when a test moves the clock. */
const ONCE = { connection: 'close' };

/** The folder that a host's page asks for its cookie and its socket. */
async function folderAt(port) {
  const page = await (await fetch(`http://127.0.0.1:${port}/`, { headers: ONCE })).text();
  return /data-tag="(\w+)"/.exec(page)[1];
}

/** The cookie that a host on loopback gives a browser, which may have one already. */
export async function newCookie(port, cookie = '') {
  const origin = `http://127.0.0.1:${port}`;
  const response = await fetch(`${origin}/${await folderAt(port)}/visit`, {
    method: 'POST',
    headers: { ...ONCE, origin, cookie },
  });
  return response.headers.get('set-cookie').split(';')[0];
}

export const socketTo = (port, { path, headers = {}, ...options }) =>
  new WebSocket(`ws://127.0.0.1:${port}${path}`, { origin: `http://127.0.0.1:${port}`, headers, ...options });

/** What the page does, without a browser: a socket, a hello, and the screen that comes of it. */
export async function openPage(port, { cookie, headers, size = [80, 24], socketOptions, ...hello } = {}) {
  const path = `/${await folderAt(port)}/play`;
  const socket = socketTo(port, {
    path,
    headers: { ...(cookie && { cookie }), ...headers },
    ...socketOptions,
  });
  const tell = (message) => socket.send(JSON.stringify(message));
  const screen = Object.assign(new Screen(size, (text) => tell({ type: 'bytes', text })), {
    socket,
    tell,
    cookie,
    /** Does something on the frame that it shows now, or on an earlier one. */
    input: (input, sight = screen.state.sight) => tell({ ...input, sight }),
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

export const endOf = async (opening) => (await opening).ended;

/** A new browser on the first page. Each step gives the host's next question, or the page once it is in. */
export async function firstPage(
  server,
  ticket = ticketOf(server.host.access.invitationTo().link),
  options = {},
) {
  const { cookie = await newCookie(server.webPort) } = options;
  const visitor = {
    cookie,
    async come(arrival) {
      const page = await openPage(server.webPort, { ...options, cookie, ...arrival });
      visitor.asked = await Promise.race([
        page.ended,
        once(page.socket, 'message').then(([, isFrame]) => (isFrame ? undefined : page.ended)),
      ]);
      return visitor.asked ?? page;
    },
    choose(label, typed) {
      const { answers, field } = visitor.asked;
      const { arrival } = answers.find((answer) => answer.label.startsWith(label));
      return visitor.come({ ...arrival, ...(typed && { [field]: typed }) });
    },
    poll: () => visitor.come(visitor.asked.meanwhile),
  };
  await visitor.come({ ticket });
  return visitor;
}
