import { at, sum } from '../../../base/arrays';
import type { RunTask } from '../../../base/tasks';
import { type Coach, costText, type Decision, type PlayedTurn, WIN_WORTH } from '../../coach';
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
  const outcome =
    after.turns.length > before.turns.length ? after.turns.at(-1)?.points : next?.verdict.bestPoints;
  return outcome === undefined ? 0 : outcome - verdict.points;
}

async function reviewTurn(turn: PlayedTurn<ZeroMove, ZeroView>, runTask: RunTask) {
  const judged: Judged[] = [];
  // Each move is a task of its own, so that the work can stop, and other work gets its turn.
  for (const step of turn)
    judged.push({ ...step, verdict: await runTask(judgeTask, { view: step.before, move: step.move }) });
  // Without clues all spaces are alike, so a pick is a choice only in place of the special.
  const choices = judged.filter(({ before }) => before.board.clues || before.canUseSpecial);
  return {
    luck: sum(judged.map((step, index) => luckOf(step, judged[index + 1]))),
    loss: sum(judged.map(({ verdict }) => verdict.cost)),
    decisions: choices.map(decisionOf),
  };
}

export const zeroCoach: Coach<ZeroMove, ZeroView> = {
  topics: TOPICS,
  isAllowed: () => true,
  advise: (view, runTask) => runTask(outlookTask, view),
  judge: (view, move, runTask) => runTask(judgeTask, { view, move }),
  reviewTurn,
  reviewNotes: ({ board }) => ({ legend: LEGEND, isMostlyLuck: !board.clues }),
};
