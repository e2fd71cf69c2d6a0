import { at } from '../../arrays';
import { ALL_PLACES, type Die, ROLLS_A_TURN } from '../die';
import { advise, maskOf, type Option, outlookOfDice } from './advice';
import { turnFor } from './cache';
import { estimate } from './estimate';
import type { Goal } from './goals';

export type PlayedRoll = {
  /** How many moves had been made when the player faced these dice. */
  readonly move: number;
  readonly dice: readonly Die[];
  /** What they kept, all ten if they scored. The last roll of a turn leaves no choice. */
  readonly places?: readonly number[];
};

export type PlayedTurn = { readonly goal: Goal; readonly rolls: readonly PlayedRoll[] };

export type Decision = Required<PlayedRoll> & {
  readonly rollsLeft: number;
  readonly best: Option;
  readonly cost: number;
  readonly isEstimate: boolean;
};

export type Verdict = { readonly luck: number; readonly decisions: readonly Decision[] };

/** Each change in a turn's outlook comes from a roll, which is luck, or from a choice, which is a cost. */
export function judgeTurn({ goal, rolls }: PlayedTurn): Verdict {
  let expected = turnFor(goal).start.value;
  let luck = 0;
  const decisions: Decision[] = [];
  rolls.forEach(({ move, dice, places }, index) => {
    const rollsLeft = ROLLS_A_TURN - 1 - index;
    if (rollsLeft === 0) {
      luck += outlookOfDice(goal, dice).value - expected;
      return;
    }
    const question = { goal, dice, rollsLeft };
    const advice = advise(question, 1);
    const best = at(advice.best, 0);
    luck += best.value - expected;
    if (!places) return;
    const exact = advice.outlooks[maskOf(places)];
    expected = (exact ?? estimate({ ...question, places })).value;
    const cost = Math.max(0, best.value - expected);
    decisions.push({ move, dice, places, rollsLeft, best, cost, isEstimate: !exact });
  });
  return { luck, decisions };
}

export const isScoring = (places: readonly number[]) => places.length === ALL_PLACES.length;
