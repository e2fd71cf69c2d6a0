import { range } from '../../arrays';
import type { RunTask } from '../../tasks';
import { coachGoal, type Goal } from '../coach/goals';
import { bestKeepTask } from '../coach/tasks';
import { phaseNumbered } from '../phases';
import { firstFiveSum, phaseOf, totalOf, withPhaseMade } from '../scorecard';
import { isSolitaire } from '../state';
import { type DiceView, playerInFocus, seatInFocus } from '../view';
import { DiceCpu } from './dice-cpu';

/** On a last turn from behind, only a score that reaches the leader is worth anything. */
function winningGoal(view: DiceView): Goal | undefined {
  if (!view.isEnding || view.options.ending !== 'final-turn') return undefined;
  const seat = seatInFocus(view);
  const player = playerInFocus(view);
  const phase = phaseOf(player);
  const lead = Math.max(...view.players.filter((other) => other !== player).map(({ score }) => score));
  const totalWith = (score: number) => totalOf(withPhaseMade(player, score, view.contenders.includes(seat)));
  const needed = range(phaseNumbered(phase).bestScore + 1).find((score) => totalWith(score) >= lead);
  if (player.score > lead || needed === undefined) return undefined;
  return { kind: 'win', phase, needed, onlyTies: totalWith(needed) === lead };
}

export function expertGoal(view: DiceView): Goal {
  if (isSolitaire(view)) return coachGoal(view);
  const player = playerInFocus(view);
  return winningGoal(view) ?? { kind: 'table', phase: phaseOf(player), total: firstFiveSum(player) };
}

export class ExpertCpu extends DiceCpu {
  readonly kind = 'expert';
  readonly about = 'Plays for the most points, bonuses included, and for the win on its last turn.';

  protected keep(view: DiceView, runTask: RunTask) {
    return runTask(bestKeepTask, { goal: expertGoal(view), dice: view.dice, rollsLeft: view.rollsLeft });
  }
}
