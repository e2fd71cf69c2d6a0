import { at, sum } from '../../../base/arrays';
import type { RunTask } from '../../../base/tasks';
import { type Coach, costText, type Decision, type Review, WIN_WORTH } from '../../coach';
import { isLeaving } from '../../leaving';
import type { Step } from '../../view';
import type { ZeroMove } from '../moves';
import type { ZeroView } from '../view';
import type { Verdict } from './judge';
import { judgeTask, outlookTask } from './tasks';

const TOPICS = ['Picks', "The special's aim", "The special's timing"];

const LEGEND = `Luck is what the spaces held beyond expectation. Loss is what the choices gave up, with a win worth ${WIN_WORTH}. All are estimates.`;

type Judged = Step<ZeroMove, ZeroView> & { readonly verdict: Verdict; readonly position: number };

function decisionOf({ seat, move, before, verdict, position }: Judged): Decision {
  const { cost, isEstimate, chosen, best, why, timingCost } = verdict;
  const { round, picks, players } = before;
  return {
    cost,
    isEstimate,
    chosen,
    best,
    why,
    seat,
    round,
    position,
    topic: timingCost > cost / 2 ? 2 : Number(move.type === 'special'),
    lines: [
      `${at(players, seat).name}, round ${round}${picks.length > 0 ? `, after ${picks.join(' ')}` : ''}: cost ${costText(verdict)} points`,
      `Chose: ${chosen}`,
      why,
    ],
    fields: { picks, move: chosen, best },
  };
}

/** What a move brought beyond expectation: the turn's points if it ended the turn, or else its new outlook. */
function luckOf({ before, after, verdict }: Judged, next: Judged | undefined): number {
  const goingOn = next?.before.turn === before.turn ? next.verdict.bestPoints : undefined;
  const outcome = after.turns.length > before.turns.length ? after.turns.at(-1)?.points : goingOn;
  return outcome === undefined ? 0 : outcome - verdict.points;
}

async function reviewGame(
  steps: readonly Step<ZeroMove, ZeroView>[],
  last: ZeroView,
  runTask: RunTask,
): Promise<Review> {
  const judged: Judged[] = [];
  // Each move is a task of its own, so that the work can stop, and other work gets its turn.
  for (const [position, step] of steps.entries())
    if (!isLeaving(step.move))
      judged.push({
        ...step,
        position,
        verdict: await runTask(judgeTask, { view: step.before, move: step.move }),
      });
  const players = last.players.map(({ name, score }, seat) => ({
    name,
    score,
    luck: sum(judged.map((step, index) => (step.seat === seat ? luckOf(step, judged[index + 1]) : 0))),
    loss: sum(judged.map((step) => (step.seat === seat ? step.verdict.cost : 0))),
  }));
  // Without clues all spaces are alike, so a pick is a choice only in place of the special.
  const decisions = judged.flatMap((step) =>
    step.before.board.clues || step.before.canUseSpecial ? decisionOf(step) : [],
  );
  return { players, legend: LEGEND, decisions, isMostlyLuck: !last.board.clues };
}

export const zeroCoach: Coach<ZeroMove, ZeroView> = {
  topics: TOPICS,
  isAllowed: () => true,
  advise: (view, runTask) => runTask(outlookTask, view),
  judge: (view, move, runTask) => runTask(judgeTask, { view, move }),
  review: reviewGame,
};
