import { at, range } from '../../../base/arrays';
import { type BoardView, freeSpaces, type Line, linesOf, type Space } from '../board';
import { added, type Chances, certainly, meanOf, weighted, zeros } from './chances';

type Weights = readonly number[];

/** A longer line says little of any one space, and is too slow to count out. */
const LONGEST_COUNTED = 7;
const MOST_TILT_STEPS = 30;
const CLOSE_ENOUGH = 1e-9;
/** Keeps a number that rounding has ruled out from ending in a division by zero. */
const TINY = 1e-12;

/** For each space and number: how likely the other spaces are to make up the rest of the total. */
function counted(spaces: readonly Chances[], total: number): Weights[] {
  const running = (some: readonly Chances[]) => {
    const sums = [certainly(0)];
    for (const next of some.slice(0, -1)) sums.push(added(at(sums, sums.length - 1), next));
    return sums;
  };
  const [before, after] = [running(spaces), running(spaces.toReversed())];
  return spaces.map((own, place) => {
    const [head, tail] = [at(before, place), at(after, spaces.length - 1 - place)];
    const weights = zeros(own.length);
    for (let number = 1; number < own.length; number++) {
      const rest = total - number;
      let chance = TINY;
      for (let part = Math.max(0, rest - tail.length + 1); part <= rest && part < head.length; part++)
        chance += (head[part] ?? 0) * (tail[rest - part] ?? 0);
      weights[number] = chance;
    }
    return weights;
  });
}

/** Favors high or low numbers alike in every space, by just enough that the means add up to the total. */
function tilted(spaces: readonly Chances[], total: number): Weights[] {
  let weights: Weights = at(spaces, 0).map(() => 1);
  for (let step = 0; step < MOST_TILT_STEPS; step++) {
    let [expected, variance] = [0, TINY];
    for (const chances of spaces) {
      // Using `weighted` and `meanOf` here makes a game between experts take 1.3 times as long.
      let mass = 0;
      let first = 0;
      let second = 0;
      for (let number = 1; number < chances.length; number++) {
        const weight = (chances[number] ?? 0) * (weights[number] ?? 0);
        mass += weight;
        first += weight * number;
        second += weight * number * number;
      }
      expected += first / mass;
      variance += Math.max(0, second / mass - (first / mass) ** 2);
    }
    if (Math.abs(total - expected) < CLOSE_ENOUGH * spaces.length) break;
    // Newton's step, held back where it would overshoot.
    const tilt = Math.max(-1, Math.min(1, (total - expected) / variance));
    weights = weighted(
      weights,
      weights.map((_, number) => Math.exp(tilt * number)),
    );
  }
  return spaces.map(() => weights);
}

/** How much a line's known total speaks for each number in each of its spaces. */
const lineWeights = (spaces: readonly Chances[], total: number) =>
  (spaces.length > LONGEST_COUNTED ? tilted : counted)(spaces, total);

/** What each free space may hide. */
export type Estimates = ReadonlyMap<Space, Chances>;

/** What to expect of each space. A captured space has 0. */
export type Means = readonly number[];

/** Longer lines affect each other less, and settle sooner. */
const sweepsFor = (size: number) => (size > 5 ? 2 : 4);

/**
 * Belief propagation, from numbers that are all equally likely. The rows weigh each space by what the columns
 * make of their other spaces, then the columns by what the rows make of theirs, and so on.
 */
export function estimate(board: BoardView): Estimates {
  const { size, max } = board;
  const free = freeSpaces(board);
  const even = range(max + 1).map((number) => (number > 0 ? 1 / max : 0));
  const unknown = new Array<Chances>(size ** 2).fill(even);
  const weigh = (lines: readonly Line[], across: readonly Chances[]) => {
    const found = [...unknown];
    for (const { spaces, sum } of lines.filter((line) => line.spaces.length > 0)) {
      const given = spaces.map((space) => at(across, space));
      const weights = lineWeights(given, sum);
      for (const [place, space] of spaces.entries()) found[space] = weighted(even, at(weights, place));
    }
    return found;
  };

  // Without clues the board is one long line.
  const { rows, columns } = linesOf(board) ?? { rows: [{ spaces: free, sum: board.sum }], columns: [] };
  const sweeps = columns.length === 0 ? 1 : sweepsFor(size);
  let [byRows, byColumns] = [unknown, unknown];
  for (let sweep = 0; sweep < sweeps; sweep++) {
    byRows = weigh(rows, byColumns);
    byColumns = weigh(columns, byRows);
  }
  return new Map(free.map((space) => [space, weighted(at(byRows, space), at(byColumns, space))]));
}

export const meansOf = ({ size }: BoardView, estimates: Estimates): Means =>
  range(size ** 2).map((space) => meanOf(estimates.get(space) ?? []));

/** The free spaces, from the highest estimate down. */
export const highestFirst = (means: Means): Space[] =>
  range(means.length)
    .filter((space) => at(means, space) > 0)
    .sort((one, other) => at(means, other) - at(means, one));
