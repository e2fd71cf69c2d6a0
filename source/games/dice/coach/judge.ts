import { at } from '../../../base/arrays';
import { COSTS, type Judgement } from '../../coach';
import { ALL_PLACES, type Die, maskOf, ROLLS_A_TURN } from '../die';
import {
  advise,
  estimate,
  type JudgedKeep,
  type KeepQuestion,
  type Option,
  outlookOfDice,
  turnFor,
} from './advice';
import type { Goal } from './goals';
import { judgementOf } from './phrases';
import { ROUNDING } from './solver/outlooks';
import { settledBy } from './standing';

/** A miss is the one result that can be worth nothing and still leave a way to win. */
function cannotWin(goal: Goal, { value, chance }: Option): boolean {
  if (goal.kind !== 'win' || value > ROUNDING) return false;
  return chance > 1 - ROUNDING || settledBy(goal.standing, 0) === 'lost';
}

export function judgeChoice(question: KeepQuestion): JudgedKeep {
  const { goal, dice, rollsLeft, places } = question;
  const advice = advise(question);
  const best = at(advice.best, 0);
  const exact = advice.outlooks[maskOf(places)];
  const chosen = { ...(exact ?? estimate(question)), places };
  const isSureLoss = Boolean(exact) && cannotWin(goal, chosen) && !cannotWin(goal, best);
  // However slim the chance was, giving it up must not be graded as right.
  const cost = Math.max(isSureLoss ? COSTS.inaccuracy : 0, best.value - chosen.value);
  return { dice, rollsLeft, chosen, best, cost, isEstimate: !exact, isSureLoss };
}

export type PlayedRoll = {
  /** How many moves had been made when the player rolled on or scored. */
  readonly position: number;
  readonly dice: readonly Die[];
  /** The dice that they kept, or all ten if they scored. A turn's last roll has none, as it leaves no choice. */
  readonly places?: readonly number[];
};

type RolledTurn = { readonly goal: Goal; readonly rolls: readonly PlayedRoll[] };

export type Verdict = {
  readonly luck: number;
  readonly choices: readonly (JudgedKeep &
    Pick<PlayedRoll, 'position'> & { readonly judgement: Judgement })[];
};

/** Each change in a turn's outlook comes from a roll, which is luck, or from a choice, which is a cost. */
export function judgeTurn({ goal, rolls }: RolledTurn): Verdict {
  let expected = turnFor(goal).start.value;
  let luck = 0;
  const choices = rolls.flatMap(({ position, dice, places }, index) => {
    const rollsLeft = ROLLS_A_TURN - 1 - index;
    if (rollsLeft === 0) {
      luck += outlookOfDice(goal, dice).value - expected;
      return [];
    }
    const choice = judgeChoice({ goal, dice, rollsLeft, places: places ?? ALL_PLACES });
    luck += choice.best.value - expected;
    expected = choice.chosen.value;
    // An unfinished game may stop at a choice that is still open.
    return places ? { ...choice, position, judgement: judgementOf(goal, choice) } : [];
  });
  return { luck, choices };
}
