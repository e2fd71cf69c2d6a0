import { at, range } from '../arrays';
import type { Random } from '../random';

export const MIN_SIZE = 2;
export const MAX_SIZE = 100;
export const STANDARD_SIZE = 10;

/** A space's place on the board, counted row by row. */
export type Space = number;
export type Point = readonly [row: number, column: number];

export type Capture = { readonly number: number; readonly seat: number; readonly turn: number };

/** All that the players know of a board. */
export type BoardView = {
  readonly size: number;
  readonly captures: ReadonlyMap<Space, Capture>;
  /** The count, sum and highest of the numbers not yet captured. */
  readonly left: number;
  readonly sum: number;
  readonly max: number;
};

export const spaceAt = (size: number, [row, column]: Point): Space => row * size + column;

export const pointOf = (size: number, space: Space): Point => [Math.floor(space / size), space % size];

export const isOnBoard = (size: number, point: Point) => point.every((index) => index >= 0 && index < size);

export const freeSpaces = ({ size, captures }: BoardView) =>
  range(size * size).filter((space) => !captures.has(space));

export const dealNumbers = (size: number, random: Random) =>
  range(size * size).map(() => 1 + random.below(9));

/** Keeps its numbers to itself until they are captured. Capturing gives a new board. */
export class Board {
  readonly #numbers: readonly number[];
  readonly view: BoardView;

  constructor(numbers: readonly number[], captures: ReadonlyMap<Space, Capture> = new Map()) {
    this.#numbers = numbers;
    let sum = 0;
    let max = 0;
    numbers.forEach((number, space) => {
      if (captures.has(space)) return;
      sum += number;
      max = Math.max(max, number);
    });
    this.view = { size: Math.sqrt(numbers.length), captures, left: numbers.length - captures.size, sum, max };
  }

  capture(spaces: readonly Space[], seat: number, turn: number): { board: Board; numbers: number[] } {
    const captures = new Map(this.view.captures);
    for (const space of spaces) captures.set(space, { number: at(this.#numbers, space), seat, turn });
    return {
      board: new Board(this.#numbers, captures),
      numbers: spaces.map((space) => at(this.#numbers, space)),
    };
  }

  /** Every number, for when the game is over. */
  uncover(): readonly number[] {
    return this.#numbers;
  }
}
