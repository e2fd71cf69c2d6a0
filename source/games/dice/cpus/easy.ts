import { phaseOf } from '../scorecard';
import { obviousKeep } from '../scoring';
import { type DiceView, playerInFocus } from '../view';
import { DiceCpu } from './dice-cpu';

export class EasyCpu extends DiceCpu {
  readonly kind = 'easy';
  readonly about = 'Keeps the dice that come nearest to the phase, and scores as soon as it is made.';

  protected keep(view: DiceView) {
    return obviousKeep(view.dice, phaseOf(playerInFocus(view)));
  }
}
