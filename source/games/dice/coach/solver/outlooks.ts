import { allKeeps } from './keeps';

/** What a turn can end in is worth this much to the player. */
export type Payoff = {
  made(score: number): number;
  readonly miss: number;
  /** What decides between keeps of equal value. */
  readonly tieBreak: 'chance' | 'points';
};

/** What to expect from here if the rest of the turn is played for the payoff. */
export type Outlook = {
  readonly value: number;
  /** Of making the phase this turn. */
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
  const { count } = allKeeps();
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
