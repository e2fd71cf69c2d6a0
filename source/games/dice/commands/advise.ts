import { at } from '../../../base/arrays';
import { type Command, type Invocation, JSON_FLAG, required } from '../../../base/command';
import { Refusal } from '../../../base/refusal';
import { oneOf, percent } from '../../../base/words';
import { advise } from '../coach/advice';
import type { Goal } from '../coach/goals';
import { needsOf, outsOf } from '../coach/needs';
import { keepPhrase, reasonFor } from '../coach/phrases';
import { ALL_PLACES, diceAt, dieText } from '../die';
import { forEachHand, PHASE_FLAG, phaseGiven } from './hands';

const MAX_TOTAL = 1000;

function goalGiven(given: Invocation): Goal {
  const phase = phaseGiven(given);
  const kind = oneOf('--goal', given.text('goal') ?? 'points', ['points', 'chance', 'solitaire']);
  const total = given.integer('total', 0, MAX_TOTAL) ?? 0;
  return kind === 'solitaire' ? { kind, phase, total, retry: given.has('retry') } : { kind, phase };
}

export const command: Command = {
  usage: 'advise --phase N --rolls-left 1|2 [DICE...] [FLAGS]',
  about: 'Finds the best keep of ten dice. With no dice, reads one hand a line from standard input.',
  example: 'advise --phase 3 --rolls-left 2 10 10 10 9 6 6 W 2 2 1',
  flags: {
    ...PHASE_FLAG,
    'rolls-left': { value: '1|2', about: 'the rerolls that remain' },
    goal: {
      value: 'NAME',
      about: 'points this turn (default), chance of the phase, or solitaire for the whole game',
    },
    total: { value: 'N', about: 'for solitaire: the sum of the phases scored so far' },
    retry: { about: 'for solitaire: phase 10 was missed before' },
    ...JSON_FLAG,
  },
  maxWords: Infinity,
  run(given) {
    const goal = goalGiven(given);
    const rollsLeft = required('--rolls-left', given.integer('rolls-left', 1, 2));
    return forEachHand(given, goal.phase, (dice) => {
      if (dice.length < ALL_PLACES.length) {
        throw new Refusal(`Advice needs all ten dice, six high and four low, but got ${dice.length}.`);
      }
      const { best } = advise({ goal, dice, rollsLeft }, given.has('json') ? 1 : 3);
      const { places, value, chance, points } = at(best, 0);
      const why = reasonFor(goal, { dice, best: at(best, 0) });
      const needs = needsOf(dice, places, goal.phase);
      const [keep, outs] = [diceAt(dice, places), outsOf(needs)].map((some) => some.map(dieText));
      return given.print({ keep, value, chance, points, why, short: needs.short, outs }, () =>
        best
          .map((option, rank) => {
            const ahead = goal.kind === 'solitaire' ? `, ${option.value.toFixed(1)} to come in the game` : '';
            const odds = `${percent(option.chance)} to make it, ${option.points.toFixed(1)} points on average`;
            const line = `${keepPhrase(dice, option.places, goal.phase)}: ${odds}${ahead}`;
            return rank === 0 ? `Best: ${line}\n      ${why}` : `  or: ${line}`;
          })
          .join('\n'),
      );
    });
  },
};
