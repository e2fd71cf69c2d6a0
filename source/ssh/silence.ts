import type { Socket } from 'node:net';
import type { Cancel, Clock } from '../kit/clock';

/** How often a quiet client is asked before it is given up, at even steps through the time. */
const PINGS = 3;

type SilenceRules = {
  readonly clock: Clock;
  readonly seconds: number;
  ping(): void;
  onSilence(): void;
};

/** Finds a client that has gone without hanging up, such as a laptop that has fallen asleep. */
export function watchForSilence(socket: Socket, { clock, seconds, ping, onSilence }: SilenceRules) {
  let cancel: Cancel | undefined;
  const wait = (pingsLeft: number) => {
    cancel?.();
    cancel = clock.after((seconds * 1000) / (PINGS + 1), () => {
      if (pingsLeft === 0) return onSilence();
      ping();
      wait(pingsLeft - 1);
    });
  };
  socket.on('data', () => wait(PINGS)).once('close', () => cancel?.());
  wait(PINGS);
}
