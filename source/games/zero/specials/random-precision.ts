import { mean } from '../../../base/arrays';
import type { Random } from '../../random';
import { type BoardView, freeSpaces, type Point, pointOf } from '../board';
import { areaAround, freeSpacesAround } from './precision';
import { Special } from './special';

export class RandomPrecision extends Special {
  readonly title = 'Random Precision';
  readonly about = 'the 3×3 area around a random free space';
  readonly aims = [];
  override readonly isForCpus = true;

  preview() {
    return [];
  }

  override spaces(board: BoardView, _aim: readonly Point[], random: Random) {
    return freeSpacesAround(board, pointOf(board.size, random.pick(freeSpaces(board))));
  }

  override meanCount(board: BoardView) {
    const free = new Set(freeSpaces(board));
    return mean(
      [...free].map(
        (center) =>
          areaAround(board.size, pointOf(board.size, center)).filter((space) => free.has(space)).length,
      ),
    );
  }

  /** Only its center is sure to be free. */
  override count() {
    return 1;
  }
}
