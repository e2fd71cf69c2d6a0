import { once } from 'node:events';
import net from 'node:net';
import { onTestFinished } from 'vitest';

/** A bad link to a port on loopback. It keeps the order of bytes, as TCP does. */
export async function startRelay(farPort) {
  const sockets = new Set();
  let flowing = Promise.resolve();
  const relay = {
    /** How long each chunk takes. */
    delayMs: 0,
    /** Whether new connections are refused. */
    isDown: false,
    /** What is done with a request for a WebSocket, in place of passing it on. */
    onUpgrade: undefined,
    /** Holds all bytes back, until the function that it returns is called. */
    stall() {
      let release = null;
      flowing = new Promise((resolve) => (release = resolve));
      return release;
    },
    cut() {
      for (const socket of sockets) socket.destroy();
    },
  };

  function carry(from, to) {
    let last = Promise.resolve();
    const inTurn = (action) => {
      const due = new Promise((resolve) => setTimeout(resolve, relay.delayMs));
      last = Promise.all([last, due])
        .then(() => flowing)
        .then(action);
    };
    sockets.add(from.on('error', () => {}));
    from.on('data', (bytes) =>
      relay.onUpgrade && /^GET \S+\/play /.test(bytes)
        ? relay.onUpgrade(from)
        : inTurn(() => to.write(bytes)),
    );
    from.once('close', () => inTurn(() => [sockets.delete(from), to.end()]));
  }

  const server = net.createServer((near) => {
    if (relay.isDown) return near.destroy();
    const far = net.connect(farPort, '127.0.0.1');
    carry(near.setNoDelay(true), far);
    carry(far.setNoDelay(true), near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void [relay.cut(), server.close()]);
  const { port } = server.address();
  return Object.assign(relay, { port, through: (link) => link.replace(`:${farPort}`, `:${port}`) });
}
