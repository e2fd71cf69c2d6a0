import { at, range } from '../../../base/arrays';
import { Random } from '../../random';
import { COLORS, type Die, rollHand } from '../die';
import { bestOption, type Question } from './advice';
import { turnFor } from './cache';
import { payoffOf } from './payoffs';
import { colorParts } from './solver/color-parts';
import { allKeeps } from './solver/keeps';
import { type Outlook, outlookAt, outlookOfScore } from './solver/outlooks';

export type KeepQuestion = Question & { readonly places: readonly number[] };

const SAMPLES = 4000;
let sampleRolls: Die[][] | undefined;

/**
 * The outlook of a keep of mixed colors in phase 8. The next roll is sampled, always with the same
 * rolls so that the answer is repeatable; what follows that roll is exact.
 */
export function estimate(question: KeepQuestion): Outlook {
  const { goal, dice, rollsLeft, places } = question;
  const keeps = allKeeps();
  const payoff = payoffOf(goal);
  const { scores } = colorParts();
  const { outlooks, best } = at(turnFor(goal).stages, 0);
  const afterRoll = (parts: readonly number[]) =>
    rollsLeft === 1
      ? outlookOfScore(Math.max(...parts.map((part) => at(scores, part))), payoff)
      : parts
          .map((part) => outlookAt(outlooks, at(best, part)))
          .reduce((held, next) => (next.value > held.value ? next : held));

  sampleRolls ??= range(SAMPLES).map((sample) => rollHand(new Random('estimate', String(sample))));
  const total = { value: 0, chance: 0, points: 0 };
  for (const roll of sampleRolls) {
    const hand = roll.map((die, place) => (places.includes(place) ? at(dice, place) : die));
    const outlook = afterRoll(COLORS.map((color) => keeps.of(hand.filter((die) => die.color === color))));
    total.value += outlook.value / SAMPLES;
    total.chance += outlook.chance / SAMPLES;
    total.points += outlook.points / SAMPLES;
  }
  // Sampling noise must not make a keep look better than the best.
  return { ...total, value: Math.min(total.value, bestOption(question).value) };
}
