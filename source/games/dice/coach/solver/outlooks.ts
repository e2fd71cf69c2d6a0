import type { Die } from '../../die';
import { KEEPS } from './keeps';

/** What each way of ending a turn is worth to the player. */
export type Payoff = {
  made(score: number): number;
  readonly miss: number;
  /** What decides between keeps of equal value. */
  readonly tieBreak: 'chance' | 'points';
};

/** What to expect from here if the rest of the turn is played for the payoff. */
export type Outlook = {
  readonly value: number;
  /** The chance of making the phase this turn. */
  readonly chance: number;
  /** This turn's mean score, with a miss as 0. */
  readonly points: number;
};

export const MEASURES = ['value', 'chance', 'points'] as const;

/** An outlook for every keep. */
export type Outlooks = Record<keyof Outlook, Float64Array>;

/** A table of scores holds this for a miss. */
export const MISS = -1;

/** Values this close differ only by rounding. */
export const ROUNDING = 1e-11;

export function newOutlooks(): Outlooks {
  const { count } = KEEPS;
  return { value: new Float64Array(count), chance: new Float64Array(count), points: new Float64Array(count) };
}

export const outlookAt = ({ value, chance, points }: Outlooks, keep: number): Outlook => ({
  value: value[keep]!,
  chance: chance[keep]!,
  points: points[keep]!,
});

export const outlookOfScore = (score: number, payoff: Payoff): Outlook =>
  score === MISS
    ? { value: payoff.miss, chance: 0, points: 0 }
    : { value: payoff.made(score), chance: 1, points: score };

/** Writes what each of `keeps` is worth if the turn ends on it. */
export function endTurnOn(keeps: Int32Array, scores: Int8Array, payoff: Payoff, into: Outlooks) {
  const { value, chance, points } = into;
  // Only scores that can occur are asked about, because a payoff may have to solve later turns.
  const worth = new Float64Array(128).fill(Number.NaN);
  worth[0] = payoff.miss;
  for (let index = 0; index < keeps.length; index++) {
    const keep = keeps[index]!;
    const score = Math.max(0, scores[index]!);
    if (Number.isNaN(worth[score])) worth[score] = payoff.made(score);
    value[keep] = worth[score]!;
    chance[keep] = Math.min(1, score);
    points[keep] = score;
  }
}

/** Positive if the first of two keeps is the better, given how far it is ahead on each count. */
export function preference(value: number, tieBreak: number, diceKept: number): number {
  if (value > ROUNDING || value < -ROUNDING) return value;
  return tieBreak > ROUNDING || tieBreak < -ROUNDING ? tieBreak : diceKept;
}

export type SolvedTurn = {
  /** The outlook before the first roll. */
  readonly start: Outlook;
  /** With one roll left, then with two: the outlook of each keep, and the best keep of each set of dice. */
  readonly stages: readonly { readonly outlooks: Outlooks; readonly best: Int32Array }[];
  /** Whether the outlooks of this keep's faces hold for it. Keeps of mixed colors in phase 8 have none. */
  covers(kept: readonly Die[]): boolean;
};

/** Most comparisons are settled by the value alone, without a look at the tie-break. */
const CLEAR_LEAD = 1e-9;

/**
 * Lets each of `length` sets take the best keep of the matching smaller set, if that is better. With a plain
 * comparison of one pair at a time, solving a turn takes 1.7 times as long.
 */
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
    // This uses arithmetic in place of branches, which the processor would guess wrong half the time.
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
  const { highs, lows, all, sizes } = KEEPS;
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
