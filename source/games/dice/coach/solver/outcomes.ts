import { handScores } from './hand-scores';
import { allKeeps } from './keeps';
import type { SolvedTurn } from './solved-turn';

/** Given the chance of each keep, replaces it with the chance of each hand after the roll. */
function roll(chances: Float64Array) {
  const { highs, lows, count } = allKeeps();
  // A keep grows only into keeps with higher numbers, so one pass upward carries everything to the hands.
  for (let keep = 0; keep < count; keep++) {
    const chance = chances[keep]!;
    const high = Math.floor(keep / lows.count);
    const low = keep % lows.count;
    if (chance === 0 || (high >= highs.firstFull && low >= lows.firstFull)) continue;
    chances[keep] = 0;
    const [kind, set] = high < highs.firstFull ? [highs, high] : [lows, low];
    kind.chances.forEach((odds, face) => {
      const grown = kind.plus[set * kind.faces.length + face]!;
      chances[kind === highs ? grown * lows.count + low : high * lows.count + grown]! += chance * odds;
    });
  }
}

/** The chance of each score when a turn of sets and runs is played as it was solved. A miss counts as 0. */
export function outcomesOf(phase: number, { stages }: SolvedTurn): number[] {
  const { hands, count } = allKeeps();
  let chances = new Float64Array(count);
  chances[0] = 1;
  roll(chances);
  // A hand whose best keep is all ten is scored, and takes no further roll.
  const scored = new Float64Array(count);
  for (const { best } of stages.toReversed()) {
    const kept = new Float64Array(count);
    for (const hand of hands) (best[hand] === hand ? scored : kept)[best[hand]!]! += chances[hand]!;
    roll(kept);
    chances = kept;
  }
  const scores = handScores(phase);
  const outcomes = new Array<number>(Math.max(...new Set(scores)) + 1).fill(0);
  hands.forEach((hand, rank) => {
    outcomes[Math.max(0, scores[rank]!)]! += chances[hand]! + scored[hand]!;
  });
  return outcomes;
}
