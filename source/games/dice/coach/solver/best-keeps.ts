import { allKeeps } from './keeps';
import { type Outlooks, type Payoff, preference } from './outlooks';

/** Most comparisons are settled by the value alone, without a look at the tie-break. */
const CLEAR_LEAD = 1e-9;

/** Lets each of `length` sets take the best keep of the matching smaller set, if that is better. */
function adopt(
  best: Int32Array,
  value: Float64Array,
  tieBreak: Float64Array,
  sizes: Uint8Array,
  set: number,
  smaller: number,
  length: number,
  stride: number,
) {
  for (let step = 0; step < length * stride; step += stride) {
    const held = best[set + step]!;
    const rival = best[smaller + step]!;
    const lead = value[rival]! - value[held]!;
    // Arithmetic in place of branches, which the processor would guess wrong half the time.
    best[set + step] = held + (rival - held) * +(lead > CLEAR_LEAD);
    if (+(Math.abs(lead) <= CLEAR_LEAD) & +(held !== rival)) {
      const verdict = preference(lead, tieBreak[rival]! - tieBreak[held]!, sizes[rival]! - sizes[held]!);
      if (verdict > 0) best[set + step] = rival;
    }
  }
}

/**
 * For each set of dice, the best keep among them: the set itself, or the best of it less one die.
 * Sets with fewer low dice than `firstLow` are left half done, which saves time where only hands matter.
 */
export function bestKeeps(outlooks: Outlooks, payoff: Payoff, firstLow: number): Int32Array {
  const { highs, lows, all, sizes } = allKeeps();
  const { value, [payoff.tieBreak]: tieBreak } = outlooks;
  const width = lows.count;
  const best = all.slice();
  // A band of rows at a time stays in the processor's cache.
  const band = 21;
  for (let start = 0; start < best.length; start += band * width) {
    for (let low = 1; low < width; low++) {
      for (const smaller of lows.minus[low]!) {
        adopt(best, value, tieBreak, sizes, start + low, start + smaller, band, width);
      }
    }
  }
  for (let high = 1; high < highs.count; high++) {
    for (const smaller of highs.minus[high]!) {
      adopt(
        best,
        value,
        tieBreak,
        sizes,
        high * width + firstLow,
        smaller * width + firstLow,
        width - firstLow,
        1,
      );
    }
  }
  return best;
}
