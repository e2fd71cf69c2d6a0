import { at } from '../../arrays';
import type { Coach } from '../../coach';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';
import { maskOf, type RankedKeeps } from './advice';
import { coachGoal } from './goals';
import { reviewGame } from './review';
import type { Outlook } from './solver/outlooks';
import { adviceTask, estimateTask } from './tasks';

export type DiceAdvice = RankedKeeps & {
  readonly move: DiceMove;
  /** Of the dice that were kept at the time of asking, if they have no exact outlook. */
  readonly estimate?: Outlook;
};

export const diceCoach: Coach<DiceMove, DiceView> = {
  isAllowed: ({ options }) => options.coachAllowed,

  async advise(view, runTask): Promise<DiceAdvice | undefined> {
    if (!view.isKeeping) return undefined;
    const question = { goal: coachGoal(view), dice: view.dice, rollsLeft: view.rollsLeft };
    const ranked = await runTask(adviceTask, question);
    const isExact = ranked.outlooks[maskOf(view.kept)] !== null;
    return {
      ...ranked,
      move: { type: 'keep', places: [...at(ranked.best, 0).places] },
      ...(!isExact && { estimate: await runTask(estimateTask, { ...question, places: view.kept }) }),
    };
  },

  review: reviewGame,
};
