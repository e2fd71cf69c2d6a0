import type { Clock } from '../kit/clock';

const BURST_SECONDS = 5;

/** A token bucket. The function returned spends from it, and says whether there was enough. */
export function tokenBucket(perSecond: number, clock: Clock): (amount: number) => boolean {
  const full = perSecond * BURST_SECONDS;
  let left = full;
  let last = clock.now();
  return (amount) => {
    const now = clock.now();
    left = Math.min(full, left + (Math.max(0, now - last) / 1000) * perSecond) - amount;
    last = now;
    return left >= 0;
  };
}
