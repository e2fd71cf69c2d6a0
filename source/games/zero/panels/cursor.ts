import { type BoardView, freeSpaces, isFree, isOnBoard, type Point, pointOf, spaceAt } from '../board';

/** The point itself if it is free, and otherwise the next free one in reading order. */
export function freeFrom(board: BoardView, point: Point): Point {
  if (isFree(board, point)) return point;
  const free = freeSpaces(board);
  const next = free.find((space) => space > spaceAt(board.size, point)) ?? free[0];
  return next === undefined ? point : pointOf(board.size, next);
}

/** One space on, unless that is off the board. */
export function stepFrom(size: number, [row, column]: Point, [down, across]: Point): Point {
  const next: Point = [row + down, column + across];
  return isOnBoard(size, next) ? next : [row, column];
}

/** The next free space that way: in line if there is one, and otherwise as near to the line as can be. */
export function freeStepFrom(board: BoardView, from: Point, way: Point): Point {
  const next = stepFrom(board.size, from, way);
  if (isFree(board, next)) return next;
  const [down, across] = way;
  const ahead = ([row, column]: Point) => (row - from[0]) * down + (column - from[1]) * across;
  const aside = ([row, column]: Point) => Math.abs((row - from[0]) * across + (column - from[1]) * down);
  const candidates = freeSpaces(board)
    .map((space) => pointOf(board.size, space))
    .filter((point) => ahead(point) > 0);
  return candidates.sort((one, other) => aside(one) - aside(other) || ahead(one) - ahead(other))[0] ?? from;
}
