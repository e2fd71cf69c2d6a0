import { createActor } from 'xstate';
import { range } from '../../../base/arrays';
import type { Practice } from '../../coach';
import { COSTS } from '../../grades';
import { Random } from '../../random';
import { type Die, ROLLS_A_TURN, rollHand } from '../die';
import { diceMachine } from '../machine';
import type { DiceMove } from '../moves';
import { obviousKeep } from '../scoring';
import { type DiceView, diceView } from '../view';
import type { KeepQuestion } from './advice';
import { goalOf } from './goals';
import { choiceTask } from './tasks';

const MAX_TRIES = 200;
/** Low enough that the five-phase bonus is out of the question, so that a hand is about its own points. */
const PAST_SCORE = 20;

/** A table at which the first seat is about to choose in this phase. The rival is out, so only points count. */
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

export const dicePractice: Practice<DiceMove, DiceView> = {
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
