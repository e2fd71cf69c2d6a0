import type { RunTask } from '../../../base/tasks';
import { goalOf } from '../coach/goals';
import { bestKeepTask } from '../coach/tasks';
import type { DiceView } from '../view';
import { DiceCpu } from './dice-cpu';

export class ExpertCpu extends DiceCpu {
  readonly kind = 'expert';
  readonly about = 'Plays for the most points, bonuses included, and at the end for the win.';

  protected keep(view: DiceView, runTask: RunTask) {
    return runTask(bestKeepTask, { goal: goalOf(view), dice: view.dice, rollsLeft: view.rollsLeft });
  }
}
