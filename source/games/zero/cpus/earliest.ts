import { at } from '../../../base/arrays';
import type { Space } from '../board';
import { ZeroCpu } from './zero-cpu';

export class EarliestCpu extends ZeroCpu {
  readonly kind = 'earliest';
  readonly about = 'Picks the first free spaces, and uses Random Precision once past halfway.';

  protected special(share: number) {
    return share > 0.5 ? 'random-precision' : undefined;
  }

  protected pick(free: readonly Space[]) {
    return at(free, 0);
  }
}
