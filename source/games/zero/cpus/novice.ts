import { at } from '../../../base/arrays';
import type { Random } from '../../random';
import { type BoardView, pointOf, type Space } from '../board';
import { ZeroCpu } from './zero-cpu';

const GLANCES = 5;

export class NoviceCpu extends ZeroCpu {
  readonly kind = 'novice';
  readonly about = 'Glances at five spaces, and takes the one with the highest clues.';

  protected special(share: number) {
    return share < 0.5 ? 'scatter' : undefined;
  }

  protected pick(free: readonly Space[], random: Random, { size, clues }: BoardView) {
    const sumsAt = (space: Space) => {
      const [row, column] = pointOf(size, space);
      return clues ? at(clues.rows, row) + at(clues.columns, column) : 0;
    };
    return random.sample(free, GLANCES).reduce((held, next) => (sumsAt(next) > sumsAt(held) ? next : held));
  }
}
