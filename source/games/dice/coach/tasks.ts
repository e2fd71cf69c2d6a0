import { lazyTask } from '../../../base/tasks';

export const adviceTask = lazyTask('dice/advice', async () => (await import('./advice')).advise);
export const bestKeepTask = lazyTask('dice/best-keep', async () => (await import('./advice')).bestKeep);
export const estimateTask = lazyTask('dice/estimate', async () => (await import('./advice')).estimate);
export const judgeTask = lazyTask('dice/judge', async () => (await import('./judge')).judgeTurn);
export const choiceTask = lazyTask('dice/choice', async () => (await import('./judge')).judgeChoice);
export const winChanceTask = lazyTask(
  'dice/win-chance',
  async () => (await import('./win-chance')).knownWinChances,
);

export const COACH_TASKS = [adviceTask, bestKeepTask, estimateTask, judgeTask, choiceTask, winChanceTask];
