import { at, range } from '../../../base/arrays';
import { type BoardView, freeSpaces, type Line, linesOf, type Space } from '../board';
import { type Chances, meanOf, weighted } from './chances';
import { lineWeights } from './line-weights';

/** What each free space may hide. */
export type Estimates = ReadonlyMap<Space, Chances>;

/** What to expect of each space. A captured one has 0. */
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
