import { createActor } from 'xstate';
import { at, range, sum } from '../../../base/arrays';
import type { RunTask } from '../../../base/tasks';
import { plural } from '../../../base/words';
import { COSTS, type Coach, costText, type Decision, type PlayedTurn, type Practice } from '../../coach';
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
import { judgementOf, luckLegend, needSentence } from './phrases';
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

function rollsOf(turn: PlayedTurn<DiceMove, DiceView>): PlayedRoll[] {
  const rolls: PlayedRoll[] = [];
  for (const { move, before, after, position } of turn) {
    if (move.type === 'keep') continue;
    const faced = rolls.pop();
    if (faced) rolls.push({ ...faced, position, places: move.type === 'score' ? ALL_PLACES : before.kept });
    if (move.type === 'roll') rolls.push({ position: position + 1, dice: after.dice });
  }
  return rolls;
}

function decisionOf({ seat, before }: Step, goal: Goal, choice: Verdict['choices'][number]): Decision {
  const { round, players } = before;
  const { phase } = goal;
  const { position, dice, rollsLeft, judgement } = choice;
  const written = (places: readonly number[]) => diceAt(dice, places).map(dieText);
  return {
    ...judgement,
    seat,
    round,
    topic: phase - 1,
    position,
    situation: `Phase ${phase}: ${phaseNumbered(phase).description}, ${plural(rollsLeft, 'roll')} left`,
    lines: [
      `${at(players, seat).name}, round ${round}, phase ${phase}, ${plural(rollsLeft, 'roll')} left: cost ${costText(judgement)} points`,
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

async function reviewTurn(turn: PlayedTurn<DiceMove, DiceView>, runTask: RunTask) {
  const first = at(turn, 0);
  const goal = goalOf(first.before);
  const { luck, choices } = await runTask(judgeTask, { goal, rolls: rollsOf(turn) });
  const decisions = choices.map((choice) => decisionOf(first, goal, choice));
  return { luck, loss: sum(choices.map(({ cost }) => cost)), decisions };
}

export type DiceAdvice = RankedKeeps & {
  readonly move: DiceMove;
  /** What the best keep needs, in a sentence. */
  readonly need: string;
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
    const { places } = at(ranked.best, 0);
    return {
      ...ranked,
      move: { type: 'keep', places: [...places] },
      need: needSentence(question.goal, view.dice, places),
      ...(!isExact && { estimate: await runTask(estimateTask, { ...question, places: view.kept }) }),
    };
  },

  async judge(view, move, runTask) {
    if (!view.isKeeping || move.type === 'keep') return undefined;
    const question = { ...questionOf(view), places: move.type === 'score' ? ALL_PLACES : view.kept };
    return judgementOf(question.goal, await runTask(choiceTask, question));
  },

  reviewTurn,
  reviewNotes: (last) => ({ legend: luckLegend(last) }),
};
