const waiting: (() => void)[] = [];
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => waiting.shift()?.();

/** Node's way to wait for one turn of the event loop. A timer would add 4 ms to each. */
export function setImmediate(action: () => void) {
  waiting.push(action);
  port2.postMessage(undefined);
}
