import { once } from 'node:events';
import net, { type AddressInfo, type Socket } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import ssh2, { type Algorithms } from 'ssh2';
import { networkOf } from '../match/holders';
import { Load } from '../session/load';
import { describeError } from '../store/faults';
import { Connection } from './connection';
import { loadHostKey } from './keys';
import type { ServerParts } from './server-parts';

export type ServerOptions = Pick<ServerParts, 'host' | 'limits' | 'authorized'> & {
  readonly address: string;
  readonly port: number;
  busyMs(): number;
};

/** Past this many who are being told that the host is full, the rest are just dropped. */
const MAX_BEING_REFUSED = 64;
const SHUTTING_DOWN = 'The host is shutting down. Players with a key can go on with their games later.';
const SHUTTING_DOWN_UNSAVED =
  'The host is shutting down, and could not save your latest moves. They are lost.';

/** How often a quiet client is asked before it is given up, at even steps through the time. */
const PINGS = 3;

const ALGORITHMS: Algorithms = {
  compress: ['none'],
  kex: {
    remove: [
      // ssh2 offers this one, but its server cannot do it.
      'diffie-hellman-group-exchange-sha256',
      // These take long, and a client may ask for a new key as often as it likes.
      'diffie-hellman-group15-sha512',
      'diffie-hellman-group16-sha512',
      'diffie-hellman-group17-sha512',
      'diffie-hellman-group18-sha512',
    ],
    append: [],
    prepend: [],
  },
};

const peerOf = (address: string | undefined, port: number | undefined) => `${address} ${port}`;

function sshCommandFor({ address, port }: AddressInfo): string {
  const isEveryAddress = address === '0.0.0.0' || address === '::';
  return `ssh -t ${port === 22 ? '' : `-p ${port} `}${isEveryAddress ? os.hostname() : address}`;
}

/** Listens, counts who is connected, and hands each socket to ssh2. */
export async function startServer(options: ServerOptions) {
  const { host, limits, authorized } = options;
  const { folder, clock, log } = host.options;
  const { key, fingerprint } = await loadHostKey(path.join(folder, 'host-key'));
  const listener = net.createServer().listen(options.port, options.address);
  await once(listener, 'listening');
  const bound = listener.address() as AddressInfo;
  const load = new Load(clock, options.busyMs);
  const parts = { host, limits, authorized, clock, log, load, sshCommand: sshCommandFor(bound) };
  const connections = new Map<string, Connection>();
  /** With the address that each counts toward. */
  const admitted = new Map<Socket, string>();

  const refusalOf = (address: string) => {
    if (admitted.size >= limits['max-connections']) return 'This host is full. Try again later.';
    const neighbors = [...admitted.values()].filter((other) => other === address);
    return neighbors.length >= limits['max-per-address']
      ? 'Too many connections from your address.'
      : undefined;
  };

  const config = {
    hostKeys: [key],
    algorithms: ALGORITHMS,
    keepaliveInterval: (limits['silence-seconds'] * 1000) / (PINGS + 1),
    keepaliveCountMax: PINGS,
  };
  const ssh = new ssh2.Server(config, (client, { ip, port, header }) => {
    const connection = connections.get(peerOf(ip, port));
    if (connection) connection.greet(client, header.versions.software);
    else client.on('error', () => {}).end();
  });
  listener.on('error', (error) => log(`could not accept a connection: ${describeError(error)}`));
  listener.on('connection', (socket) => {
    const peer = peerOf(socket.remoteAddress, socket.remotePort);
    const address = networkOf(socket.remoteAddress ?? '');
    const refusal = refusalOf(address);
    if (connections.has(peer) || (refusal && connections.size - admitted.size >= MAX_BEING_REFUSED)) {
      socket.destroy();
      return;
    }
    if (!refusal) admitted.set(socket, address);
    connections.set(peer, new Connection(socket, parts, refusal));
    socket.once('close', () => {
      connections.delete(peer);
      admitted.delete(socket);
    });
    ssh.injectSocket(socket);
  });

  /** Returns what could not be saved. */
  async function stop() {
    const closed = once(listener.close(), 'close');
    const unsaved = await host.shutDown();
    const losers = host.archive.unsaved().flatMap(({ seats }) => seats.flatMap(({ holder }) => holder ?? []));
    for (const connection of connections.values())
      connection.refuse(losers.includes(connection.holder ?? '') ? SHUTTING_DOWN_UNSAVED : SHUTTING_DOWN);
    await closed;
    return unsaved;
  }
  return { port: bound.port, fingerprint, sshCommand: parts.sshCommand, stop };
}
