import { at } from '../../../base/arrays';
import type { Coach } from '../../coach';
import { ALL_PLACES, maskOf } from '../die';
import type { DiceMove } from '../moves';
import { PHASE_NUMBERS, phaseNumbered } from '../phases';
import type { DiceView } from '../view';
import type { RankedKeeps } from './advice';
import { goalOf } from './goals';
import { judgementOf } from './phrases';
import { dicePractice } from './practice';
import { reviewGame } from './review';
import type { Outlook } from './solver/outlooks';
import { standingOf } from './standing';
import { adviceTask, choiceTask, estimateTask, winChanceTask } from './tasks';

export type DiceAdvice = RankedKeeps & {
  readonly move: DiceMove;
  /** Of the dice that were kept at the time of asking, if they have no exact outlook. */
  readonly estimate?: Outlook;
};

const questionOf = (view: DiceView) => ({ goal: goalOf(view), dice: view.dice, rollsLeft: view.rollsLeft });

export const diceCoach: Coach<DiceMove, DiceView> = {
  topics: PHASE_NUMBERS.map((phase) => `${phase}. ${phaseNumbered(phase).description}`),
  practice: dicePractice,
  isAllowed: ({ options }) => options.coachAllowed,

  async advise(view, runTask): Promise<DiceAdvice | undefined> {
    if (!view.isKeeping) return undefined;
    const question = questionOf(view);
    const ranked = await runTask(adviceTask, question);
    const isExact = ranked.outlooks[maskOf(view.kept)] !== null;
    return {
      ...ranked,
      move: { type: 'keep', places: [...at(ranked.best, 0).places] },
      ...(!isExact && { estimate: await runTask(estimateTask, { ...question, places: view.kept }) }),
    };
  },

  async judge(view, move, runTask) {
    if (!view.isKeeping || move.type === 'keep') return undefined;
    const question = { ...questionOf(view), places: move.type === 'score' ? ALL_PLACES : view.kept };
    return judgementOf(question.goal, await runTask(choiceTask, question));
  },

  review: reviewGame,
  winChances: (view, runTask) => runTask(winChanceTask, standingOf(view)),
};
