/// <reference path="./ssh2-internals.d.ts" />
// What ssh2's server cannot say, and what it does not tell us. No other file reaches into its connections.
import type { Connection, Session as SshSession } from 'ssh2';
import { sendPacket } from 'ssh2/lib/protocol/utils.js';

const MESSAGE = { disconnect: 1, banner: 53 };
const HOST_NOT_ALLOWED_TO_CONNECT = 1;

type Protocol = {
  readonly _packetRW: {
    readonly write: {
      readonly allocStartKEX: number;
      alloc(length: number, force: boolean): Buffer;
      finalize(packet: Buffer, force: boolean): Buffer;
    };
  };
  readonly _handlers: {
    CHANNEL_REQUEST(protocol: Protocol, id: number, type: string, wantsReply: boolean, data: unknown): void;
  };
  channelFailure(id: number): void;
};

type Session = {
  /** Set once a shell or a command has started. */
  readonly _channel: unknown;
  /** Set once the client has ended its input. */
  readonly _ending: boolean;
  readonly _chanInfo: {
    readonly outgoing: { readonly id: number; readonly state: string; readonly packetSize: number };
  };
};

const insidesOf = (client: Connection) =>
  client as unknown as { _protocol: Protocol; _chanMgr: { get(id: number): Session | undefined } };

/** A number goes as a uint32, and a text as a string (RFC 4251, 5). */
function encode(field: number | string): Buffer {
  if (typeof field === 'string') return Buffer.concat([encode(Buffer.byteLength(field)), Buffer.from(field)]);
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(field);
  return bytes;
}

function send(client: Connection, type: number, ...fields: (number | string)[]) {
  const protocol = insidesOf(client)._protocol;
  const writer = protocol._packetRW.write;
  const message = Buffer.concat([Buffer.of(type), ...fields.map(encode)]);
  const packet = writer.alloc(message.length, true);
  message.copy(packet, writer.allocStartKEX);
  sendPacket(protocol, writer.finalize(packet, true), true);
}

/** The disconnect message (RFC 4253, 11.1) with a reason in words, which ssh2's own `end()` leaves empty. */
export const sendDisconnect = (client: Connection, reason: string) =>
  send(client, MESSAGE.disconnect, HOST_NOT_ALLOWED_TO_CONNECT, reason, '');

/** A line to show during a login (RFC 4252, 5.4). ssh2's own banner is the same for every client. */
export const sendBanner = (client: Connection, line: string) =>
  send(client, MESSAGE.banner, `${line}\r\n`, '');

/**
 * A channel request that wants a reply has to get one (RFC 4254, 5.4), but ssh2 gives none once a
 * session has started or its input has ended. Dropbear's keepalives are such requests.
 */
export function answerLateRequests(client: Connection) {
  const { _protocol: protocol, _chanMgr: channels } = insidesOf(client);
  const handle = protocol._handlers.CHANNEL_REQUEST;
  protocol._handlers.CHANNEL_REQUEST = (_, id, type, wantsReply, data) => {
    const session = channels.get(id);
    const isLate = session?._channel || session?._ending;
    handle(protocol, id, type, wantsReply, data);
    if (!wantsReply || !isLate) return;
    const { outgoing } = session._chanInfo;
    // Nothing may follow our own close of the channel.
    if (outgoing.state === 'open' || outgoing.state === 'eof') protocol.channelFailure(outgoing.id);
  };
}

/** The most bytes that the client will take in one packet of this session. */
export const packetSizeOf = (session: SshSession) =>
  (session as unknown as Session)._chanInfo.outgoing.packetSize;

/** ssh2 knows a session that has not started by the name of its class, which the build has shortened. */
export function withClassName(session: SshSession): SshSession {
  Object.defineProperty(session.constructor, 'name', { value: 'Session' });
  return session;
}
