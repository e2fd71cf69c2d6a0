/// <reference path="./ssh2-internals.d.ts" />
import type { Connection } from 'ssh2';
import { sendPacket } from 'ssh2/lib/protocol/utils.js';

const DISCONNECT_MESSAGE = 1;
const HOST_NOT_ALLOWED_TO_CONNECT = 1;

type Writer = {
  readonly allocStartKEX: number;
  alloc(length: number, force: boolean): Buffer;
  finalize(packet: Buffer, force: boolean): Buffer;
};

/**
 * Sends the protocol's disconnect message (RFC 4253, 11.1) with a reason in words. Before there is a
 * session it is the only thing that a client shows, and ssh2's own `end()` leaves it empty.
 */
export function sendDisconnect(client: Connection, reason: string) {
  const protocol = (client as unknown as { _protocol: { _packetRW: { write: Writer } } })._protocol;
  const writer = protocol._packetRW.write;
  const text = Buffer.from(reason);
  const message = Buffer.alloc(1 + 4 + 4 + text.length + 4);
  message.writeUInt8(DISCONNECT_MESSAGE);
  message.writeUInt32BE(HOST_NOT_ALLOWED_TO_CONNECT, 1);
  message.writeUInt32BE(text.length, 5);
  text.copy(message, 9);
  const packet = writer.alloc(message.length, true);
  message.copy(packet, writer.allocStartKEX);
  sendPacket(protocol, writer.finalize(packet, true), true);
}
