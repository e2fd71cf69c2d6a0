export type Cancel = () => void;

/** Time is handed in everywhere, so that tests never have to wait for it. */
export type Clock = {
  now(): number;
  after(milliseconds: number, action: () => void): Cancel;
};

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};

const BURST_SECONDS = 5;

/** Limits a rate. The function that it returns spends an amount if enough is left, and says whether it did. */
export function tokenBucket(perSecond: number, clock: Clock): (amount: number) => boolean {
  const full = perSecond * BURST_SECONDS;
  let left = full;
  let last = clock.now();
  return (amount) => {
    const now = clock.now();
    left = Math.min(full, left + (Math.max(0, now - last) / 1000) * perSecond);
    last = now;
    if (left < amount) return false;
    left -= amount;
    return true;
  };
}

export const DAY_MS = 24 * 60 * 60 * 1000;
