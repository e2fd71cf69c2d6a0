import type { Random } from '../../random';
import type { Space } from '../board';
import { ZeroCpu } from './zero-cpu';

export class RandomCpu extends ZeroCpu {
  readonly kind = 'random';
  readonly about = 'Picks spaces at random, and opens with Scatter.';

  protected special(share: number) {
    return share < 0.5 ? 'scatter' : undefined;
  }

  protected pick(free: readonly Space[], random: Random) {
    return random.pick(free);
  }
}
