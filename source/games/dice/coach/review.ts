import { at, sum } from '../../arrays';
import type { Step } from '../../game';
import type { RunTask } from '../../tasks';
import { ALL_PLACES } from '../die';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';
import { coachGoal, type Goal } from './goals';
import type { Decision, PlayedRoll, Verdict } from './judge';
import { judgeTask } from './tasks';

export type Mistake = Decision & {
  readonly name: string;
  readonly seat: number;
  readonly round: number;
  readonly phase: number;
};

export type Review = {
  readonly players: readonly {
    readonly name: string;
    readonly score: number;
    /** What the rolls gave, against their expectation. */
    readonly luck: number;
    /** What the choices gave up, against the coach. */
    readonly loss: number;
  }[];
  /** Costliest first. */
  readonly mistakes: readonly Mistake[];
};

/** Anything cheaper would be listed as costing 0.0. */
const WORTH_LISTING = 0.05;

type Turn = { seat: number; round: number; goal: Goal; rolls: PlayedRoll[] };

function turnsOf(steps: readonly Step<DiceMove, DiceView>[]): Turn[] {
  const turns: Turn[] = [];
  steps.forEach(({ seat, move, before, after }, index) => {
    if (move.type === 'keep') return;
    if (!before.isKeeping) turns.push({ seat, round: before.round, goal: coachGoal(before), rolls: [] });
    const { rolls } = at(turns, turns.length - 1);
    const faced = rolls.pop();
    if (faced)
      rolls.push({ ...faced, move: index, places: move.type === 'score' ? ALL_PLACES : before.kept });
    if (move.type === 'roll') rolls.push({ move: index + 1, dice: after.dice });
  });
  return turns;
}

export async function reviewGame(
  steps: readonly Step<DiceMove, DiceView>[],
  { players }: DiceView,
  runTask: RunTask,
): Promise<Review> {
  const judged: (Turn & Verdict)[] = [];
  // A turn at a time, so that other people's questions to the coach are answered in between.
  for (const turn of turnsOf(steps)) judged.push({ ...turn, ...(await runTask(judgeTask, turn)) });

  const choices = judged.flatMap(({ seat, round, goal, decisions }) =>
    decisions.map((decision) => ({
      ...decision,
      name: at(players, seat).name,
      seat,
      round,
      phase: goal.phase,
    })),
  );
  return {
    players: players.map(({ name, score }, seat) => ({
      name,
      score,
      luck: sum(judged.filter((turn) => turn.seat === seat).map(({ luck }) => luck)),
      loss: sum(choices.filter((choice) => choice.seat === seat).map(({ cost }) => cost)),
    })),
    mistakes: choices.filter(({ cost }) => cost >= WORTH_LISTING).sort((one, other) => other.cost - one.cost),
  };
}
