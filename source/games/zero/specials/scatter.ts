import type { Random } from '../../random';
import { type BoardView, freeSpaces, type Point } from '../board';
import { MOST_SPACES, Special } from './special';

export class Scatter extends Special {
  readonly title = 'Scatter';
  readonly about = '10 spaces at random';
  readonly aims = [];

  preview() {
    return [];
  }

  override spaces(board: BoardView, _aim: readonly Point[], random: Random) {
    return random.sample(freeSpaces(board), MOST_SPACES);
  }

  override count(board: BoardView) {
    return Math.min(MOST_SPACES, board.left);
  }
}
