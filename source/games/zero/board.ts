import { at, range, sum } from '../../base/arrays';
import { Random } from '../random';

export const MIN_SIZE = 2;
export const MAX_SIZE = 100;
export const STANDARD_SIZE = 10;
export const HIGHEST_NUMBER = 9;

/** A space's place on the board, counted row by row. */
export type Space = number;
export type Point = readonly [row: number, column: number];

type Capture = {
  readonly space: Space;
  readonly number: number;
  readonly seat: number;
  readonly turn: number;
};

/** The sum of the free spaces in each row and each column. */
type Clues = { readonly rows: readonly number[]; readonly columns: readonly number[] };

/** All that the players know of a board. */
export type BoardView = {
  readonly size: number;
  /** The captures, in the order that they were made. */
  readonly captures: readonly Capture[];
  /** The count, sum and highest of the numbers not yet captured. */
  readonly left: number;
  readonly sum: number;
  readonly max: number;
  readonly clues?: Clues;
};

export const spaceAt = (size: number, [row, column]: Point): Space => row * size + column;

export const pointOf = (size: number, space: Space): Point => [Math.floor(space / size), space % size];

export const isOnBoard = (size: number, point: Point) => point.every((index) => index >= 0 && index < size);

export const capturesBySpace = ({ captures }: Pick<BoardView, 'captures'>) =>
  new Map(captures.map((capture) => [capture.space, capture]));

/** Those of the spaces that nobody has captured: by default, of the whole board. */
export function freeSpaces(
  board: Pick<BoardView, 'size' | 'captures'>,
  among: readonly Space[] = range(board.size ** 2),
): Space[] {
  const captured = capturesBySpace(board);
  return among.filter((space) => !captured.has(space));
}

export const isFree = (board: BoardView, point: Point) =>
  freeSpaces(board, [spaceAt(board.size, point)]).length > 0;

/** The free spaces of a row or a column, and what they add up to. */
export type Line = { readonly spaces: readonly Space[]; readonly sum: number };

/** The rows and columns with their sums, or undefined on a board without clues. */
export function linesOf(board: BoardView): Record<keyof Clues, readonly Line[]> | undefined {
  if (!board.clues) return undefined;
  const unfilled = (sums: readonly number[]) => sums.map((sum) => ({ spaces: [] as Space[], sum }));
  const [rows, columns] = [unfilled(board.clues.rows), unfilled(board.clues.columns)];
  for (const space of freeSpaces(board)) {
    const [row, column] = pointOf(board.size, space);
    at(rows, row).spaces.push(space);
    at(columns, column).spaces.push(space);
  }
  return { rows, columns };
}

export function dealBoard(seed: string, size = STANDARD_SIZE): number[] {
  const random = new Random(seed, 'board');
  return range(size * size).map(() => 1 + random.below(HIGHEST_NUMBER));
}

export const shuffled = (numbers: readonly number[], seed: string) =>
  new Random(seed, 'order').sample(numbers, numbers.length);

function cluesTo(numbers: readonly number[], size: number, free: readonly Space[]): Clues {
  const [rows, columns] = [range(size).fill(0), range(size).fill(0)];
  for (const space of free) {
    const [row, column] = pointOf(size, space);
    rows[row] = at(rows, row) + at(numbers, space);
    columns[column] = at(columns, column) + at(numbers, space);
  }
  return { rows, columns };
}

/** Keeps its numbers to itself until they are captured. Capturing gives a new board. */
export class Board {
  readonly #numbers: readonly number[];
  readonly view: BoardView;

  constructor(numbers: readonly number[], hasClues = false, captures: readonly Capture[] = []) {
    this.#numbers = numbers;
    const size = Math.sqrt(numbers.length);
    const free = freeSpaces({ size, captures });
    const hidden = free.map((space) => at(numbers, space));
    const view = { size, captures, left: hidden.length, sum: sum(hidden), max: Math.max(0, ...hidden) };
    this.view = hasClues ? { ...view, clues: cluesTo(numbers, size, free) } : view;
  }

  capture(spaces: readonly Space[], seat: number, turn: number): { board: Board; numbers: number[] } {
    const captures = spaces.map((space) => ({ space, number: at(this.#numbers, space), seat, turn }));
    return {
      board: new Board(this.#numbers, this.view.clues !== undefined, [...this.view.captures, ...captures]),
      numbers: captures.map(({ number }) => number),
    };
  }

  /** Every number, for when the game is over. */
  uncover(): readonly number[] {
    return this.#numbers;
  }
}
