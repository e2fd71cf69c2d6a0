import { at } from '../../arrays';
import { type BoardView, freeSpaces, isOnBoard, type Point, spaceAt } from '../board';
import { Special } from './special';

export function freeSpacesAround(board: BoardView, [row, column]: Point) {
  const area = [row - 1, row, row + 1]
    .flatMap((near) => [column - 1, column, column + 1].map((beside): Point => [near, beside]))
    .filter((point) => isOnBoard(board.size, point))
    .map((point) => spaceAt(board.size, point));
  return freeSpaces(board, area);
}

export class Precision extends Special {
  readonly name = 'precision';
  readonly title = 'Precision';
  readonly about = 'a 3×3 area';
  readonly aims = ['center'];

  preview(board: BoardView, aim: readonly Point[]) {
    return freeSpacesAround(board, at(aim, 0));
  }
}
