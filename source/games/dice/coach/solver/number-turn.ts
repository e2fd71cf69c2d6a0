import { WILD } from '../../die';
import { patternsOf } from '../../phases';
import { KEEPS, type Multisets } from './keeps';
import {
  bestKeeps,
  endTurnOn,
  MEASURES,
  MISS,
  newOutlooks,
  type Outlook,
  type Outlooks,
  type Payoff,
  type SolvedTurn,
} from './outlooks';

/** For each full set of one kind of dice: how many of `numbers` it supplies, and their sum. */
function supplies({ sets, firstFull }: Multisets, numbers: readonly number[]) {
  const needs = new Int8Array(11);
  for (const number of numbers) needs[number]!++;
  const left = new Int8Array(11);
  return sets.slice(firstFull).map((faces) => {
    left.set(needs);
    let dice = 0;
    let points = 0;
    for (const face of faces) {
      if (face !== WILD && left[face]!-- <= 0) continue;
      dice++;
      points += face;
    }
    return { dice, points };
  });
}

/** High and low dice share no number, so each half of a hand is matched to a pattern just once. */
function scoreEveryHand(phase: number): Int8Array {
  const { highs, lows, hands } = KEEPS;
  const scores = new Int8Array(hands.length).fill(MISS);
  for (const pattern of patternsOf(phase)) {
    const numbers = pattern.flat();
    const fromLows = supplies(lows, numbers);
    supplies(highs, numbers).forEach((high, row) => {
      if (high.dice + lows.dice < numbers.length) return;
      let hand = row * fromLows.length;
      for (const low of fromLows) {
        const points = high.points + low.points;
        if (high.dice + low.dice >= numbers.length && points > scores[hand]!) scores[hand] = points;
        hand++;
      }
    });
  }
  return scores;
}

/** Scoring the hands anew for each turn makes the solve take 1.35 times as long. */
const scoresByPhase: Int8Array[] = [];

/** The score of each of `KEEPS.hands` in a phase of sets and runs. */
export function handScores(phase: number): Int8Array {
  scoresByPhase[phase] ??= scoreEveryHand(phase);
  return scoresByPhase[phase];
}

/** Given a figure for each hand, fills in its mean for each keep, by adding one die at a time. */
function averageOverRolls(figures: Float64Array) {
  const { highs, lows } = KEEPS;
  const width = lows.count;
  const { plus, chances } = lows;
  const [p0, p1, p2, p3, p4] = chances as [number, number, number, number, number];
  for (let row = highs.firstFull * width; row < figures.length; row += width) {
    for (let low = lows.firstFull - 1; low >= 0; low--) {
      const next = low * 5;
      figures[row + low] =
        p0 * figures[row + plus[next]!]! +
        p1 * figures[row + plus[next + 1]!]! +
        p2 * figures[row + plus[next + 2]!]! +
        p3 * figures[row + plus[next + 3]!]! +
        p4 * figures[row + plus[next + 4]!]!;
    }
  }
  // The faces are written out here and above because a loop over them makes the solve take 1.7 times as long.
  for (let high = highs.firstFull - 1; high >= 0; high--) {
    const row = high * width;
    const a = highs.plus[high * 6]! * width;
    const b = highs.plus[high * 6 + 1]! * width;
    const c = highs.plus[high * 6 + 2]! * width;
    const d = highs.plus[high * 6 + 3]! * width;
    const e = highs.plus[high * 6 + 4]! * width;
    const f = highs.plus[high * 6 + 5]! * width;
    for (let low = 0; low < width; low++) {
      const total =
        figures[a + low]! +
        figures[b + low]! +
        figures[c + low]! +
        figures[d + low]! +
        figures[e + low]! +
        figures[f + low]!;
      figures[row + low] = total / 6;
    }
  }
}

/** Writes what to expect of each hand when its best keep is made. */
function afterBestKeep(outlooks: Outlooks, best: Int32Array, into: Outlooks) {
  const { hands } = KEEPS;
  for (const measure of MEASURES) {
    const [from, to] = [outlooks[measure], into[measure]];
    for (let rank = 0; rank < hands.length; rank++) to[hands[rank]!] = from[best[hands[rank]!]!]!;
  }
}

/** The outlook before the first roll, when the best keep of each hand will be made. */
function overFirstRoll({ value, chance, points }: Outlooks, best: Int32Array): Outlook {
  const { hands, handChances } = KEEPS;
  const meanOf = (figures: Float64Array) => {
    let total = 0;
    // With `reduce` here and `for…of` above, the solve takes 1.3 times as long.
    for (let rank = 0; rank < hands.length; rank++)
      total += handChances[rank]! * figures[best[hands[rank]!]!]!;
    return total;
  };
  return { value: meanOf(value), chance: meanOf(chance), points: meanOf(points) };
}

/** Solves a turn of any phase of sets and runs, backward from its last roll. */
export function solveNumberTurn(phase: number, payoff: Payoff): SolvedTurn {
  const { hands, lows } = KEEPS;
  const scores = handScores(phase);
  const roll = (outlooks: Outlooks) => {
    for (const measure of MEASURES) averageOverRolls(outlooks[measure]);
  };

  const lastRoll = newOutlooks();
  endTurnOn(hands, scores, payoff, lastRoll);
  roll(lastRoll);
  const bestLast = bestKeeps(lastRoll, payoff, lows.firstFull);

  const secondRoll = newOutlooks();
  afterBestKeep(lastRoll, bestLast, secondRoll);
  roll(secondRoll);
  // Keeping all ten is not a way to wait: it scores them.
  endTurnOn(hands, scores, payoff, secondRoll);
  const bestSecond = bestKeeps(secondRoll, payoff, lows.firstFull);

  return {
    start: overFirstRoll(secondRoll, bestSecond),
    stages: [
      { outlooks: lastRoll, best: bestLast },
      { outlooks: secondRoll, best: bestSecond },
    ],
    covers: () => true,
  };
}
