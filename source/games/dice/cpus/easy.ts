import { ALL_PLACES } from '../die';
import { phaseOf } from '../scorecard';
import { arrange, placesUsed } from '../scoring';
import { type DiceView, playerInFocus } from '../view';
import { DiceCpu } from './dice-cpu';

export class EasyCpu extends DiceCpu {
  readonly kind = 'easy';
  readonly about = 'Keeps the dice that come nearest to the phase, and scores as soon as it is made.';

  protected keep(view: DiceView) {
    const arrangement = arrange(view.dice, phaseOf(playerInFocus(view)));
    return arrangement.made ? ALL_PLACES : placesUsed(arrangement);
  }
}
