export type Cancel = () => void;

/** Time is handed in everywhere, so that tests never have to wait for it. */
export type Clock = {
  /** The time of day, which can be wrong and then be corrected. */
  now(): number;
  /** Milliseconds from some start. It never jumps, so spans of time are measured with it. */
  elapsed(): number;
  after(milliseconds: number, action: () => void): Cancel;
};

export const systemClock: Clock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Waits for one turn of the event loop. */
export const letKeysIn = () => new Promise<void>((resolve) => setImmediate(resolve));

const BURST_SECONDS = 5;

/** Limits a rate. The function that it returns spends an amount if enough is left, and says whether it did. */
export function tokenBucket(
  perSecond: number,
  clock: Clock,
  full = perSecond * BURST_SECONDS,
): (amount: number) => boolean {
  let left = full;
  let last = clock.elapsed();
  return (amount) => {
    const now = clock.elapsed();
    left = Math.min(full, left + ((now - last) / 1000) * perSecond);
    last = now;
    if (left < amount) return false;
    left -= amount;
    return true;
  };
}

export const HOUR_MS = 60 * 60 * 1000;
export const DAY_MS = 24 * HOUR_MS;
