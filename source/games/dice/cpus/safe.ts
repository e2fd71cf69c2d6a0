import type { RunTask } from '../../../base/tasks';
import { bestKeepTask } from '../coach/tasks';
import { phaseOf } from '../scorecard';
import { type DiceView, playerInFocus } from '../view';
import { DiceCpu } from './dice-cpu';

export class SafeCpu extends DiceCpu {
  readonly kind = 'safe';
  readonly about = 'Always takes the best chance of making the phase.';

  protected keep(view: DiceView, runTask: RunTask) {
    const { dice, rollsLeft } = view;
    return runTask(bestKeepTask, {
      goal: { kind: 'chance', phase: phaseOf(playerInFocus(view)) },
      dice,
      rollsLeft,
    });
  }
}
