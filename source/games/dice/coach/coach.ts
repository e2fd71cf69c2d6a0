import { at, sum } from '../../../base/arrays';
import type { RunTask } from '../../../base/tasks';
import { plural } from '../../../base/words';
import type { Coach, Decision, Review } from '../../coach';
import { costText } from '../../grades';
import type { Step } from '../../view';
import { ALL_PLACES, maskOf } from '../die';
import type { DiceMove } from '../moves';
import { diceAt, diceText, dieText } from '../notation';
import { PHASE_NUMBERS, phaseNumbered } from '../phases';
import type { DiceView } from '../view';
import type { RankedKeeps } from './advice';
import { type Goal, goalOf } from './goals';
import type { PlayedRoll, Verdict } from './judge';
import { judgementOf, luckLegend } from './phrases';
import { dicePractice } from './practice';
import type { Outlook } from './solver/outlooks';
import { standingOf } from './standing';
import { adviceTask, choiceTask, estimateTask, judgeTask, winChanceTask } from './tasks';

type Turn = { seat: number; round: number; goal: Goal; rolls: PlayedRoll[] };

function turnsOf(steps: readonly Step<DiceMove, DiceView>[]): Turn[] {
  const turns: Turn[] = [];
  steps.forEach(({ seat, move, before, after }, index) => {
    if (move.type === 'keep') return;
    if (!before.isKeeping) turns.push({ seat, round: before.round, goal: goalOf(before), rolls: [] });
    const { rolls } = at(turns, turns.length - 1);
    const faced = rolls.pop();
    if (faced)
      rolls.push({ ...faced, position: index, places: move.type === 'score' ? ALL_PLACES : before.kept });
    if (move.type === 'roll') rolls.push({ position: index + 1, dice: after.dice });
  });
  return turns;
}

function decisionOf(name: string, { seat, round, goal }: Turn, choice: Verdict['choices'][number]): Decision {
  const { phase } = goal;
  const { position, dice, rollsLeft } = choice;
  const judgement = judgementOf(goal, choice);
  const written = (places: readonly number[]) => diceAt(dice, places).map(dieText);
  return {
    ...judgement,
    seat,
    round,
    topic: phase - 1,
    position,
    lines: [
      `${name}, round ${round}, phase ${phase}, ${plural(rollsLeft, 'roll')} left: cost ${costText(judgement)} points`,
      `Dice: ${diceText(dice, phase)}`,
      `Chose: ${judgement.chosen}. Best: ${judgement.best}`,
    ],
    fields: {
      phase,
      rollsLeft,
      dice: dice.map(dieText),
      keep: written(choice.chosen.places),
      best: written(choice.best.places),
    },
  };
}

export async function reviewGame(
  steps: readonly Step<DiceMove, DiceView>[],
  last: DiceView,
  runTask: RunTask,
): Promise<Review> {
  const judged: (Turn & Verdict)[] = [];
  // A turn at a time, so that the work can stop, and other work gets its turn.
  for (const turn of turnsOf(steps)) judged.push({ ...turn, ...(await runTask(judgeTask, turn)) });

  const players = last.players.map(({ name, score }, seat) => {
    const turns = judged.filter((turn) => turn.seat === seat);
    const costs = turns.flatMap(({ choices }) => choices.map(({ cost }) => cost));
    return { name, score, luck: sum(turns.map(({ luck }) => luck)), loss: sum(costs) };
  });
  const decisions = judged.flatMap((turn) =>
    turn.choices.map((choice) => decisionOf(at(players, turn.seat).name, turn, choice)),
  );
  return { players, legend: luckLegend(last), decisions };
}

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
