import type { Socket } from 'node:net';
import type { ServerChannel } from 'ssh2';
import type { Output } from '../terminal/output/display';

/** A client can claim a huge window for unread data, so a write is done only once the socket has drained too. */
export const outputTo = (channel: ServerChannel, socket: Socket): Output => ({
  write: (text, done = () => {}) =>
    channel.writable &&
    channel.write(text, () => (socket.writableNeedDrain ? socket.once('drain', done) : done())),
});
