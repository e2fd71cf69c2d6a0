import { at } from '../../../base/arrays';
import type { Space } from '../board';
import { HALFWAY, ZeroCpu } from './zero-cpu';

export class EarliestCpu extends ZeroCpu {
  readonly kind = 'earliest';
  readonly about = 'Picks the first free spaces, and uses Random Precision once past 50.';

  protected special(score: number) {
    return score > HALFWAY ? 'random-precision' : undefined;
  }

  protected pick(free: readonly Space[]) {
    return at(free, 0);
  }
}
