import { at, sum } from '../../../base/arrays';
import { type BoardView, freeSpaces, type Line, linesOf, type Point, pointOf, type Space } from '../board';
import { areaAround } from '../specials/precision';
import { type SpecialName, specialNamed } from '../specials/registry';
import { MOST_SPACES } from '../specials/special';
import type { Means } from './estimates';

export type Aimed = {
  readonly special: SpecialName;
  readonly aim: readonly Point[];
  /** The spaces that it takes. Scatter's are not known. */
  readonly spaces: readonly Space[];
  readonly points: number;
};

/** Two figures as close as this differ by rounding alone. */
export const NOISE = 1e-6;

const DIRECTIONS: readonly Point[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** The option with the most points. Of equal ones, the first is taken. */
export const bestOf = <Option extends { readonly points: number }>(options: readonly Option[]) =>
  options.reduce((held, next) => (next.points > held.points + NOISE ? next : held));

export const pointsAt = (means: Means, spaces: readonly Space[]) =>
  spaces.reduce((points, space) => points + at(means, space), 0);

/** The fewest and the most points that so many of a line's free spaces can hold. */
export const reachIn = ({ max }: BoardView, free: number, total: number, count: number) => ({
  least: Math.max(count, total - max * (free - count)),
  most: Math.min(count * max, total - (free - count)),
});

/** Gives the fewest and the most points that any spaces can hold, going by the sums on show. */
export function reachOn(board: BoardView) {
  const whole: Line = { spaces: freeSpaces(board), sum: board.sum };
  const ways = [[whole], ...Object.values(linesOf(board) ?? {})].map(
    (lines) => new Map(lines.flatMap((line) => line.spaces.map((space) => [space, line]))),
  );
  return (spaces: readonly Space[]) => {
    const byWay = ways.map((lineOf) => {
      const lines = spaces.flatMap((space) => lineOf.get(space) ?? []);
      return [...new Set(lines)].map((line) =>
        reachIn(board, line.spaces.length, line.sum, lines.filter((other) => other === line).length),
      );
    });
    return {
      least: Math.max(...byWay.map((parts) => sum(parts.map(({ least }) => least)))),
      most: Math.min(...byWay.map((parts) => sum(parts.map(({ most }) => most)))),
    };
  };
}

/** Whether an aim that takes these spaces is acceptable. */
type Filter = (spaces: readonly Space[]) => boolean;

function bestArea(means: Means, size: number, isAcceptable?: Filter): Aimed {
  let best = { aim: pointOf(size, 0), spaces: [] as Space[], points: 0 };
  for (let center = 0; center < means.length; center++) {
    const aim = pointOf(size, center);
    const spaces = areaAround(size, aim).filter((space) => means[space]);
    const points = pointsAt(means, spaces);
    if (points > best.points + NOISE && (!isAcceptable || isAcceptable(spaces)))
      best = { aim, spaces, points };
  }
  if (best.spaces.length === 0) return bestArea(means, size);
  return { ...best, special: 'precision', aim: [best.aim] };
}

function lineFrom(means: Means, size: number, start: Space, [down, across]: Point): Space[] {
  const spaces: Space[] = [];
  let [row, column] = pointOf(size, start);
  for (
    ;
    row < size && column >= 0 && column < size && spaces.length < MOST_SPACES;
    row += down, column += across
  )
    if (means[row * size + column]) spaces.push(row * size + column);
  return spaces;
}

function bestLine(means: Means, size: number, isAcceptable?: Filter): Aimed {
  let best = { spaces: [] as Space[], points: -1 };
  for (let start = 0; start < means.length; start++) {
    for (const way of means[start] ? DIRECTIONS : []) {
      const spaces = lineFrom(means, size, start, way);
      const points = pointsAt(means, spaces);
      if (points > best.points + NOISE && (!isAcceptable || isAcceptable(spaces))) best = { spaces, points };
    }
  }
  if (best.spaces.length === 0) return bestLine(means, size);
  const ends = [at(best.spaces, 0), at(best.spaces, best.spaces.length - 1)];
  return { special: 'linear', aim: ends.map((space) => pointOf(size, space)), ...best };
}

/** Each special at its best acceptable aim, or its best of all if none is acceptable. A space must be free. */
export function bestAims(means: Means, isAcceptable?: Filter): Aimed[] {
  const size = Math.sqrt(means.length);
  const left = means.filter(Boolean).length;
  const points = (sum(means) * Math.min(MOST_SPACES, left)) / left;
  return [
    { special: 'scatter', aim: [], spaces: [], points },
    bestArea(means, size, isAcceptable),
    bestLine(means, size, isAcceptable),
  ];
}

/** What a special takes with this aim. */
export function aimedAt(board: BoardView, means: Means, name: SpecialName, aim: readonly Point[]): Aimed {
  const special = specialNamed(name);
  const spaces = special.preview(board, aim);
  const points =
    aim.length > 0 ? pointsAt(means, spaces) : (special.meanCount(board) * board.sum) / board.left;
  return { special: name, aim, spaces, points };
}

/** Each special with every aim that takes something, for a board with few spaces left. */
export function everyAim(board: BoardView, means: Means): Aimed[][] {
  const free = freeSpaces(board).map((space) => pointOf(board.size, space));
  const centers = new Set(free.flatMap((point) => areaAround(board.size, point)));
  return [
    [aimedAt(board, means, 'scatter', [])],
    [...centers].map((center) => aimedAt(board, means, 'precision', [pointOf(board.size, center)])),
    free
      .flatMap((start, place) =>
        free.slice(place).map((end) => aimedAt(board, means, 'linear', [start, end])),
      )
      .filter(({ spaces }) => spaces.length > 0),
  ];
}
