import { range, sum } from '../../../base/arrays';
import { Random } from '../../random';
import { ROLLS_A_TURN, rollHand } from '../die';
import { COLOR_PHASE } from '../phases';
import { arrange } from '../scoring';
import { bestOption } from './advice';
import type { Goal } from './goals';
import { payoffOf } from './payoffs';
import { outcomesOf } from './solver/outcomes';
import { solveTurn } from './solver/solve';
import { SHARES } from './win-chance';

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

/** How the expert's turn ends at a table, in `SHARES` by score. `npm run generate` stores these. */
export function expertTurn(phase: number, total: number): number[] {
  const goal: Goal = { kind: 'table', phase, total };
  const solved = solveTurn(phase, payoffOf(goal));
  const chances =
    phase === COLOR_PHASE ? sampledOutcomes(goal, solved.start.chance) : outcomesOf(phase, solved);
  // Rounded as a running total, so that the shares add up.
  const upTo = (score: number) => Math.round(SHARES * sum(chances.slice(0, score + 1)));
  return chances.map((_, score) => upTo(score) - upTo(score - 1));
}
