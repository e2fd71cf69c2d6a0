import { at, range, sum } from '../arrays';
import { Random } from '../random';

export const MIN_SIZE = 2;
export const MAX_SIZE = 100;
export const STANDARD_SIZE = 10;

/** A space's place on the board, counted row by row. */
export type Space = number;
export type Point = readonly [row: number, column: number];

export type Capture = {
  readonly space: Space;
  readonly number: number;
  readonly seat: number;
  readonly turn: number;
};

/** All that the players know of a board. */
export type BoardView = {
  readonly size: number;
  /** In the order that they were made. */
  readonly captures: readonly Capture[];
  /** The count, sum and highest of the numbers not yet captured. */
  readonly left: number;
  readonly sum: number;
  readonly max: number;
};

export const spaceAt = (size: number, [row, column]: Point): Space => row * size + column;

export const pointOf = (size: number, space: Space): Point => [Math.floor(space / size), space % size];

export const isOnBoard = (size: number, point: Point) => point.every((index) => index >= 0 && index < size);

export const capturesBySpace = ({ captures }: Pick<BoardView, 'captures'>) =>
  new Map(captures.map((capture) => [capture.space, capture]));

/** Those of the spaces that nobody has captured: by default, of the whole board. */
export function freeSpaces(board: BoardView, among: readonly Space[] = range(board.size ** 2)): Space[] {
  const captured = capturesBySpace(board);
  return among.filter((space) => !captured.has(space));
}

export const isFree = (board: BoardView, point: Point) =>
  freeSpaces(board, [spaceAt(board.size, point)]).length > 0;

export function dealBoard(seed: string, size = STANDARD_SIZE): number[] {
  const random = new Random(seed, 'board');
  return range(size * size).map(() => 1 + random.below(9));
}

/** Keeps its numbers to itself until they are captured. Capturing gives a new board. */
export class Board {
  readonly #numbers: readonly number[];
  readonly view: BoardView;

  constructor(numbers: readonly number[], captures: readonly Capture[] = []) {
    this.#numbers = numbers;
    const captured = capturesBySpace({ captures });
    const hidden = numbers.filter((_, space) => !captured.has(space));
    const size = Math.sqrt(numbers.length);
    this.view = { size, captures, left: hidden.length, sum: sum(hidden), max: Math.max(0, ...hidden) };
  }

  capture(spaces: readonly Space[], seat: number, turn: number): { board: Board; numbers: number[] } {
    const captures = spaces.map((space) => ({ space, number: at(this.#numbers, space), seat, turn }));
    return {
      board: new Board(this.#numbers, [...this.view.captures, ...captures]),
      numbers: captures.map(({ number }) => number),
    };
  }

  /** Every number, for when the game is over. */
  uncover(): readonly number[] {
    return this.#numbers;
  }
}
