import { WILD } from '../../die';
import { patternsOf } from '../../phases';
import { allKeeps } from './keeps';
import type { Multisets } from './multisets';
import { MISS } from './outlooks';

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
  const { highs, lows, hands } = allKeeps();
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

const scoresByPhase: Int8Array[] = [];

/** The score of each of `Keeps.hands` in a phase of sets and runs. */
export function handScores(phase: number): Int8Array {
  scoresByPhase[phase] ??= scoreEveryHand(phase);
  return scoresByPhase[phase];
}
