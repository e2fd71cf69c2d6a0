import { createActor } from 'xstate';
import { at, range, sum } from '../../../base/arrays';
import type { RunTask } from '../../../base/tasks';
import { plural } from '../../../base/words';
import { COSTS, type Coach, costText, type Decision, type Practice, type Review } from '../../coach';
import { isLeaving } from '../../leaving';
import { Random } from '../../random';
import type { Step } from '../../view';
import { ALL_PLACES, type Die, diceAt, diceText, dieText, maskOf, ROLLS_A_TURN, rollHand } from '../die';
import { diceMachine } from '../machine';
import type { DiceMove } from '../moves';
import { PHASE_NUMBERS, phaseNumbered } from '../phases';
import { obviousKeep } from '../scoring';
import { type DiceView, diceView } from '../view';
import type { KeepQuestion, RankedKeeps } from './advice';
import { type Goal, goalOf } from './goals';
import type { PlayedRoll, Verdict } from './judge';
import { judgementOf, luckLegend } from './phrases';
import type { Outlook } from './solver/outlooks';
import { adviceTask, choiceTask, estimateTask, judgeTask } from './tasks';

const MAX_TRIES = 200;
/** The score given to earlier phases. It rules out the five-phase bonus, so only this hand's points count. */
const PAST_SCORE = 20;

/** A game in which the first seat is about to choose in this phase. The rival is out, so only points count. */
function positionIn(phase: number, dice: readonly Die[], rollsLeft: number): DiceView {
  const input = {
    seats: [{ name: 'Player' }, { name: 'Rival' }],
    seed: 'practice',
    options: { ending: 'everyone', coachAllowed: false },
  } as const;
  const opening = diceView(createActor(diceMachine, { input }).getSnapshot());
  const scores = range(phase - 1).map(() => PAST_SCORE);
  const players = opening.players.map((player) => ({ ...player, scores, score: PAST_SCORE * scores.length }));
  return {
    ...opening,
    players,
    out: [1],
    toMove: 0,
    round: phase,
    log: [],
    rollOff: [],
    isKeeping: true,
    dice,
    rollsLeft,
  };
}

const dicePractice: Practice<DiceMove, DiceView> = {
  async deal(topic, seed, runTask) {
    const phase = topic + 1;
    const random = new Random(seed, 'practice');
    const goal = goalOf(positionIn(phase, [], 1));
    let costliest: (KeepQuestion & { cost: number }) | undefined;
    // In some phases the obvious keep is seldom far wrong, and the worst of many hands has to do.
    for (let tries = 0; !costliest || (costliest.cost < COSTS.mistake && tries < MAX_TRIES); tries++) {
      const dice = rollHand(random);
      const question = {
        goal,
        dice,
        rollsLeft: 1 + random.below(ROLLS_A_TURN - 1),
        places: obviousKeep(dice, phase),
      };
      const { cost } = await runTask(choiceTask, question);
      if (!costliest || cost > costliest.cost) costliest = { ...question, cost };
    }
    return positionIn(phase, costliest.dice, costliest.rollsLeft);
  },

  after: (view, move) => (move.type === 'keep' ? { ...view, kept: move.places } : view),
};

type Turn = { seat: number; round: number; goal: Goal; rolls: PlayedRoll[] };

function turnsOf(steps: readonly Step<DiceMove, DiceView>[]): Turn[] {
  const turns: Turn[] = [];
  steps.forEach(({ seat, move, before, after }, index) => {
    const isTakenBack = [move, steps[index + 1]?.move].some((one) => one?.type === 'takeBack');
    if (move.type === 'keep' || isLeaving(move) || isTakenBack) return;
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
    situation: `Phase ${phase}: ${phaseNumbered(phase).description}, ${plural(rollsLeft, 'roll')} left`,
    lines: [
      `${name}, round ${round}, phase ${phase}, ${plural(rollsLeft, 'roll')} left: cost ${costText(judgement)} points`,
      `Dice: ${diceText(dice, phase)}. Chose: ${judgement.chosen}`,
      judgement.why,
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
  // Each turn is a task of its own, so that the work can stop, and other work gets its turn.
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
  /** An estimate for the dice that were kept at the time of asking, if they have no exact outlook. */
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
};
