import { lazyTask } from '../../../base/tasks';

export const outlookTask = lazyTask('zero/outlook', async () => (await import('./outlook')).outlookOf);
export const judgeTask = lazyTask('zero/judge', async () => (await import('./judge')).judgeMove);

export const COACH_TASKS = [outlookTask, judgeTask];
