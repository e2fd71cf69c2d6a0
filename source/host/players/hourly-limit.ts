import { LRUCache } from 'lru-cache';
import { type Clock, tokenBucket } from '../../base/clock';

/** Limits how often each address or player does something. The function that it returns says whether they may. */
export function hourlyLimit(times: number, clock: Clock): (who: string) => boolean {
  const buckets = new LRUCache<string, (amount: number) => boolean>({
    max: 10_000,
    memoMethod: () => tokenBucket(times / 3600, clock, times),
  });
  return (who) => buckets.memo(who)(1);
}
