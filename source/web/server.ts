import { once } from 'node:events';
import http, { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { Cancel } from '../base/clock';
import { networkOf } from '../host/players/networks';
import { describeError } from '../store/faults';
import { WebConnection, type WebParts } from './connection';
import { PageFiles, SAFETY_HEADERS } from './files';
import {
  addressOf,
  cookiesFor,
  isFromOwnPage,
  kindOf,
  mayBeProxy,
  secretIn,
  socketOriginsOf,
} from './requests';

type WebOptions = WebParts & {
  readonly address: string;
  readonly port: number;
  readonly pageFolder: string;
  /** Where players see the page, if a proxy stands in front. Its path ends in a slash. */
  readonly publicUrl?: URL;
  readonly trustsProxy?: boolean;
};

/** It has room for the longest text of a field, even if JSON spells out every character. */
export const MAX_MESSAGE_BYTES = 16 * 1024;
const MAX_REQUESTS_A_SOCKET = 100;
/** A browser loads the page over several sockets at once. */
export const SOCKETS_A_BROWSER = 4;

/** The sockets that have not become a player's connection. They are limited in number and in time. */
class Loaders {
  readonly #options: WebOptions;
  readonly #sockets = new Map<Duplex, { readonly network: string; cancel?: Cancel }>();

  constructor(options: WebOptions) {
    this.#options = options;
  }

  add(socket: Socket) {
    const { limits, trustsProxy } = this.#options;
    const network = networkOf(socket.remoteAddress ?? '');
    const neighbors = [...this.#sockets.values()].filter((other) => other.network === network);
    const isProxy = trustsProxy && mayBeProxy(socket.remoteAddress);
    const isCrowding = !isProxy && neighbors.length >= SOCKETS_A_BROWSER * limits['max-per-address'];
    if (isCrowding || this.#sockets.size >= SOCKETS_A_BROWSER * limits['max-connections'])
      return void socket.destroy();
    this.#sockets.set(socket, { network });
    socket.once('close', () => this.remove(socket));
    this.renew(socket);
  }

  /** Gives a socket the time for one request, and for reading its answer. */
  renew(socket: Duplex) {
    const { host, limits } = this.#options;
    const loader = this.#sockets.get(socket);
    loader?.cancel?.();
    if (loader)
      loader.cancel = host.options.clock.after(limits['login-seconds'] * 1000, () => socket.destroy());
  }

  remove(socket: Duplex) {
    this.#sockets.get(socket)?.cancel?.();
    this.#sockets.delete(socket);
  }

  closeAll() {
    for (const socket of this.#sockets.keys()) socket.destroy();
  }
}

function refuse(response: ServerResponse, status: number) {
  response.writeHead(status, { 'content-type': 'text/plain', connection: 'close' });
  response.end(`${STATUS_CODES[status]}\n`);
}

/** Serves the page, and takes its WebSockets. No request is logged. */
export async function startWebServer(options: WebOptions) {
  const { host, publicUrl, trustsProxy = false } = options;
  const { log } = host.options;
  const files = new PageFiles(options.pageFolder);
  const loaders = new Loaders(options);
  // A client that sends pings and reads nothing would pile up the answers.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES, autoPong: false });
  const folder = publicUrl?.pathname ?? '/';
  let hasSeenProxy = trustsProxy;

  /** A proxy may pass its sub-path on, or take it off. */
  function nameIn({ url = '' }: IncomingMessage): string {
    const [path = ''] = url.split('?');
    return path.slice(path.startsWith(folder) ? folder.length : 1);
  }

  function answer(request: IncomingMessage, response: ServerResponse) {
    const { method, headers } = request;
    const name = nameIn(request);
    loaders.renew(request.socket);
    for (const [header, value] of Object.entries(SAFETY_HEADERS)) response.setHeader(header, value);
    if (!host.isOpen) return refuse(response, 503);
    if (headers['transfer-encoding'] || Number(headers['content-length'])) return refuse(response, 413);
    if (method === 'POST' && name === `${host.access.tag}/visit`) {
      if (!isFromOwnPage(request, publicUrl)) return refuse(response, 403);
      const seenAt = headers.origin === publicUrl?.origin ? folder : '/';
      return response.writeHead(204, { 'set-cookie': cookiesFor(request, host, seenAt) }).end();
    }
    if (method !== 'GET' && method !== 'HEAD') return refuse(response, 405);
    // Without its slash, the page would look for its files one folder up.
    if (`/${name}/` === folder) return response.writeHead(308, { location: folder }).end();
    // Some chat apps write a link's # as %23.
    const [, ticket] = /^%23([\w-]*)/.exec(name) ?? [];
    if (ticket !== undefined)
      return response.writeHead(302, { location: `${name.includes('/') ? '..' : '.'}/#${ticket}` }).end();
    if (name === '') files.sendPage(response, host.access.tag, socketOriginsOf(request, publicUrl));
    else if (!files.send(name, request, response)) refuse(response, 404);
  }

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer) {
    socket.on('error', () => socket.destroy());
    const status =
      nameIn(request) !== `${host.access.tag}/play`
        ? 404
        : isFromOwnPage(request, publicUrl)
          ? undefined
          : 403;
    if (status)
      return void socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`, () =>
        socket.destroy(),
      );
    if (!hasSeenProxy && request.headers['x-forwarded-for']) {
      hasSeenProxy = true;
      log('a proxy seems to be in front. Without --trust-proxy, all of its players count as one address');
    }
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      loaders.remove(socket);
      const client = {
        webSocket,
        socket,
        address: addressOf(request, trustsProxy),
        secret: secretIn(request, host),
        kind: kindOf(request),
      };
      new WebConnection(client, options);
    });
  }

  const server = http.createServer(answer).on('upgrade', upgrade);
  server.maxRequestsPerSocket = MAX_REQUESTS_A_SOCKET;
  server.on('connection', (socket) => loaders.add(socket));
  await once(server.listen(options.port, options.address), 'listening');
  server.on('error', (error) => log(`could not accept a connection: ${describeError(error)}`));

  const { address, port } = server.address() as AddressInfo;
  return {
    address,
    port,
    /** Takes no more connections, and resolves when the last has closed. */
    close() {
      const closed = once(server.close(), 'close');
      loaders.closeAll();
      return closed;
    },
  };
}
