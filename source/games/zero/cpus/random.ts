import type { Random } from '../../random';
import type { Space } from '../board';
import { HALFWAY, ZeroCpu } from './zero-cpu';

export class RandomCpu extends ZeroCpu {
  readonly kind = 'random';
  readonly about = 'Picks spaces at random, and opens with Scatter.';

  protected special(score: number) {
    return score < HALFWAY ? 'scatter' : undefined;
  }

  protected pick(free: readonly Space[], random: Random) {
    return random.pick(free);
  }
}
