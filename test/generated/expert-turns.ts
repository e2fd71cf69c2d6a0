import { range, sum } from '../../source/base/arrays';
import { bestOption } from '../../source/games/dice/coach/advice';
import type { Goal } from '../../source/games/dice/coach/goals';
import { payoffOf } from '../../source/games/dice/coach/payoffs';
import { KEEPS } from '../../source/games/dice/coach/solver/keeps';
import { handScores } from '../../source/games/dice/coach/solver/number-turn';
import type { SolvedTurn } from '../../source/games/dice/coach/solver/outlooks';
import { solveTurn } from '../../source/games/dice/coach/solver/solve';
import { SHARES } from '../../source/games/dice/coach/win-chance';
import { ROLLS_A_TURN, rollHand } from '../../source/games/dice/die';
import { COLOR_PHASE } from '../../source/games/dice/phases';
import { arrange } from '../../source/games/dice/scoring';
import { Random } from '../../source/games/random';

/** Given the chance of each keep, replaces it with the chance of each hand after the roll. */
function roll(chances: Float64Array) {
  const { highs, lows, count } = KEEPS;
  // A keep grows only into keeps with higher numbers, so one pass upward carries everything to the hands.
  for (let keep = 0; keep < count; keep++) {
    const chance = chances[keep];
    const high = Math.floor(keep / lows.count);
    const low = keep % lows.count;
    if (chance === 0 || (high >= highs.firstFull && low >= lows.firstFull)) continue;
    chances[keep] = 0;
    const [kind, set] = high < highs.firstFull ? [highs, high] : [lows, low];
    for (let face = 0; face < kind.faces.length; face++) {
      const grown = kind.plus[set * kind.faces.length + face];
      chances[kind === highs ? grown * lows.count + low : high * lows.count + grown] +=
        chance * kind.chances[face];
    }
  }
}

/** The chance of each score when a turn of sets and runs is played as it was solved. A miss counts as 0. */
function outcomesOf(phase: number, { stages }: SolvedTurn): number[] {
  const { hands, count } = KEEPS;
  let chances = new Float64Array(count);
  chances[0] = 1;
  roll(chances);
  // A hand whose best keep is all ten is scored, and takes no further roll.
  const scored = new Float64Array(count);
  for (const { best } of stages.toReversed()) {
    const kept = new Float64Array(count);
    for (const hand of hands) (best[hand] === hand ? scored : kept)[best[hand]] += chances[hand];
    roll(kept);
    chances = kept;
  }
  const scores = handScores(phase);
  const outcomes = new Array<number>(Math.max(...new Set(scores)) + 1).fill(0);
  hands.forEach((hand, rank) => {
    outcomes[Math.max(0, scores[rank])] += chances[hand] + scored[hand];
  });
  return outcomes;
}

const COLOR_SAMPLES = 10_000;

/** The solver gives no spread for phase 8, so its scores are sampled. Its chance of a miss is exact. */
function sampledOutcomes(goal: Goal, chanceOfMaking: number): number[] {
  const random = new Random('expert', 'phase 8');
  const made = range(COLOR_SAMPLES)
    .map(() => {
      let dice = rollHand(random);
      for (let rollsLeft = ROLLS_A_TURN - 1; rollsLeft > 0; rollsLeft--) {
        const { places } = bestOption({ goal, dice, rollsLeft });
        const rolled = rollHand(random);
        dice = dice.map((die, place) => (places.includes(place) ? die : (rolled[place] ?? die)));
      }
      return arrange(dice, COLOR_PHASE).score;
    })
    .filter((score) => score > 0);
  const chanceOf = (score: number) =>
    (chanceOfMaking * made.filter((other) => other === score).length) / made.length;
  return [1 - chanceOfMaking, ...range(Math.max(...made), 1).map(chanceOf)];
}

/** The chance of each score of a turn that is played best for this goal. */
export function turnOutcomes(goal: Goal): number[] {
  const solved = solveTurn(goal.phase, payoffOf(goal));
  return goal.phase === COLOR_PHASE
    ? sampledOutcomes(goal, solved.start.chance)
    : outcomesOf(goal.phase, solved);
}

/** How the expert's turn ends at a table, in `SHARES` by score. `npm run generate` stores these. */
export function expertTurn(phase: number, total: number): number[] {
  const chances = turnOutcomes({ kind: 'table', phase, total });
  // Rounded as a running total, so that the shares add up.
  const upTo = (score: number) => Math.round(SHARES * sum(chances.slice(0, score + 1)));
  return chances.map((_, score) => upTo(score) - upTo(score - 1));
}
