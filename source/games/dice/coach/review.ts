import { at, sum } from '../../arrays';
import type { Mistake, Review } from '../../coach';
import type { Step } from '../../game';
import type { RunTask } from '../../tasks';
import { plural } from '../../words';
import { ALL_PLACES } from '../die';
import type { DiceMove } from '../moves';
import { diceAt, diceText, dieText } from '../notation';
import type { DiceView } from '../view';
import { coachGoal, type Goal } from './goals';
import type { Decision, PlayedRoll, Verdict } from './judge';
import { keepPhrase, luckLegend } from './phrases';
import { judgeTask } from './tasks';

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

function mistakeOf(name: string, { round, goal: { phase } }: Turn, decision: Decision): Mistake {
  const { move, dice, rollsLeft, cost, isEstimate } = decision;
  const chosen = keepPhrase(dice, decision.places, phase);
  const best = keepPhrase(dice, decision.best.places, phase);
  const written = (places: readonly number[]) => diceAt(dice, places).map(dieText);
  return {
    name,
    round,
    position: move,
    cost,
    isEstimate,
    chosen,
    best,
    lines: [
      `${name}, round ${round}, phase ${phase}, ${plural(rollsLeft, 'roll')} left: cost ${isEstimate ? 'about ' : ''}${cost.toFixed(1)} points`,
      `Dice: ${diceText(dice, phase)}`,
      `Chose: ${chosen}. Best: ${best}`,
    ],
    fields: {
      phase,
      rollsLeft,
      dice: dice.map(dieText),
      keep: written(decision.places),
      best: written(decision.best.places),
    },
  };
}

export async function reviewGame(
  steps: readonly Step<DiceMove, DiceView>[],
  last: DiceView,
  runTask: RunTask,
): Promise<Review> {
  const judged: (Turn & Verdict)[] = [];
  // A turn at a time, so that other people's questions to the coach are answered in between.
  for (const turn of turnsOf(steps)) judged.push({ ...turn, ...(await runTask(judgeTask, turn)) });

  const players = last.players.map(({ name, score }, seat) => {
    const turns = judged.filter((turn) => turn.seat === seat);
    const costs = turns.flatMap(({ decisions }) => decisions.map(({ cost }) => cost));
    return { name, score, luck: sum(turns.map(({ luck }) => luck)), loss: sum(costs) };
  });
  const mistakes = judged.flatMap((turn) =>
    turn.decisions
      .filter(({ cost }) => cost >= WORTH_LISTING)
      .map((decision) => mistakeOf(at(players, turn.seat).name, turn, decision)),
  );
  return {
    players,
    legend: luckLegend(last),
    mistakes: mistakes.sort((one, other) => other.cost - one.cost),
  };
}
