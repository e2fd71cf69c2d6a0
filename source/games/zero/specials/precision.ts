import { at } from '../../arrays';
import { type BoardView, isOnBoard, type Point, spaceAt } from '../board';
import { Special } from './special';

export function freeSpacesAround({ size, captures }: BoardView, [row, column]: Point) {
  return [row - 1, row, row + 1]
    .flatMap((near) => [column - 1, column, column + 1].map((beside): Point => [near, beside]))
    .filter((point) => isOnBoard(size, point))
    .map((point) => spaceAt(size, point))
    .filter((space) => !captures.has(space));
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
