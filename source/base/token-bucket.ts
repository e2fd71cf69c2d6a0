import type { Clock } from './clock';

const BURST_SECONDS = 5;

/** The function returned spends from the bucket if it has enough, and says whether it had. */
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
