import { once } from 'node:events';
import net, { type AddressInfo } from 'node:net';
import path from 'node:path';
import ssh2, { type Algorithms } from 'ssh2';
import type { Host } from '../host/host';
import { PINGS, pingInterval } from '../session/limits';
import { describeError } from '../store/faults';
import { type ServerParts, SshConnection } from './connection';
import { loadHostKey } from './keys';

type ServerOptions = Omit<ServerParts, 'clock'> & {
  readonly host: Host;
  readonly address: string;
  readonly port: number;
};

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

/** Listens, and hands each socket to ssh2. */
export async function startServer(options: ServerOptions) {
  const { host, limits } = options;
  const { folder, clock, log } = host.options;
  const { key, fingerprint } = await loadHostKey(path.join(folder, 'host-key'));
  const listener = net.createServer().listen(options.port, options.address);
  await once(listener, 'listening');
  const bound = listener.address() as AddressInfo;
  const parts = { ...options, clock };
  const connections = new Map<string, SshConnection>();

  const config = {
    hostKeys: [key],
    algorithms: ALGORITHMS,
    keepaliveInterval: pingInterval(limits),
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
    if (connections.has(peer)) return void socket.destroy();
    connections.set(peer, new SshConnection(socket, parts));
    socket.once('close', () => connections.delete(peer));
    if (!socket.destroyed) ssh.injectSocket(socket);
  });

  return {
    address: bound.address,
    port: bound.port,
    fingerprint,
    /** Takes no more connections, and resolves when the last has closed. */
    close: () => once(listener.close(), 'close'),
  };
}
