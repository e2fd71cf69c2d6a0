import type { Task } from '../../tasks';
import type { ZeroView } from '../view';
import { judgeMove, type Question, type Verdict } from './judge';
import { analyze, type Outlook } from './outlook';

export const outlookTask: Task<ZeroView, Outlook> = {
  name: 'zero/outlook',
  run: (view) => analyze(view).outlook,
};
export const judgeTask: Task<Question, Verdict> = { name: 'zero/judge', run: judgeMove };

export const COACH_TASKS = [outlookTask, judgeTask];
