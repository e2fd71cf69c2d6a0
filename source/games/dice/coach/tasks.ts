import type { Task } from '../../tasks';
import { advise, bestKeep, type Question, type RankedKeeps } from './advice';
import { estimate, type KeepQuestion } from './estimate';
import { type Choice, judgeChoice, judgeTurn, type PlayedTurn, type Verdict } from './judge';
import type { Outlook } from './solver/outlooks';
import type { Standing } from './standing';
import { winChances } from './win-chance';

export const adviceTask: Task<Question, RankedKeeps> = { name: 'dice/advice', run: advise };
export const bestKeepTask: Task<Question, readonly number[]> = { name: 'dice/best-keep', run: bestKeep };
export const estimateTask: Task<KeepQuestion, Outlook> = { name: 'dice/estimate', run: estimate };
export const judgeTask: Task<PlayedTurn, Verdict> = { name: 'dice/judge', run: judgeTurn };
export const choiceTask: Task<KeepQuestion, Choice> = { name: 'dice/choice', run: judgeChoice };
export const winChanceTask: Task<Standing, number[]> = { name: 'dice/win-chance', run: winChances };

export const COACH_TASKS = [adviceTask, bestKeepTask, estimateTask, judgeTask, choiceTask, winChanceTask];
