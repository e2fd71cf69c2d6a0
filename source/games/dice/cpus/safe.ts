import type { RunTask } from '../../../base/tasks';
import type { Goal } from '../coach/goals';
import { bestKeepTask } from '../coach/tasks';
import { phaseOf } from '../scorecard';
import { type DiceView, playerInFocus } from '../view';
import { DiceCpu } from './dice-cpu';

export class SafeCpu extends DiceCpu {
  readonly kind = 'safe';
  readonly about = 'Always takes the best chance of making the phase.';

  protected keep(view: DiceView, runTask: RunTask) {
    const goal: Goal = { kind: 'chance', phase: phaseOf(playerInFocus(view)) };
    return runTask(bestKeepTask, { goal, dice: view.dice, rollsLeft: view.rollsLeft });
  }
}
