import type { Coach } from '../../coach';
import type { ZeroMove } from '../moves';
import type { ZeroView } from '../view';
import { reviewGame, TOPICS } from './review';
import { judgeTask, outlookTask } from './tasks';

export const zeroCoach: Coach<ZeroMove, ZeroView> = {
  topics: TOPICS,
  isAllowed: () => true,
  advise: (view, runTask) => runTask(outlookTask, view),
  judge: (view, move, runTask) => runTask(judgeTask, { view, move }),
  review: reviewGame,
};
