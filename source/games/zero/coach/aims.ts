import { at, sum } from '../../arrays';
import { type Point, pointOf, type Space } from '../board';
import { areaAround } from '../specials/precision';
import type { SpecialName } from '../specials/registry';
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

const WAYS: readonly Point[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** The first of the best. */
export const bestOf = <Option extends { readonly points: number }>(options: readonly Option[]) =>
  options.reduce((held, next) => (next.points > held.points + NOISE ? next : held));

export const pointsAt = (means: Means, spaces: readonly Space[]) =>
  spaces.reduce((points, space) => points + at(means, space), 0);

function bestArea(means: Means, size: number): Aimed {
  const areas = means.map((_, center) => ({
    center,
    points: pointsAt(means, areaAround(size, pointOf(size, center))),
  }));
  const { center, points } = bestOf(areas);
  const aim = pointOf(size, center);
  const spaces = areaAround(size, aim).filter((space) => at(means, space) > 0);
  return { special: 'precision', aim: [aim], spaces, points };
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

function bestLine(means: Means, size: number): Aimed {
  let best = { spaces: [] as Space[], points: -1 };
  for (let start = 0; start < means.length; start++) {
    for (const way of means[start] ? WAYS : []) {
      const spaces = lineFrom(means, size, start, way);
      const points = pointsAt(means, spaces);
      if (points > best.points + NOISE) best = { spaces, points };
    }
  }
  const ends = [at(best.spaces, 0), at(best.spaces, best.spaces.length - 1)];
  return { special: 'linear', aim: ends.map((space) => pointOf(size, space)), ...best };
}

/** Each special at its best aim, Scatter first. The board must have a free space. */
export function bestAims(means: Means): Aimed[] {
  const size = Math.sqrt(means.length);
  const left = means.filter(Boolean).length;
  const points = (sum(means) * Math.min(MOST_SPACES, left)) / left;
  return [{ special: 'scatter', aim: [], spaces: [], points }, bestArea(means, size), bestLine(means, size)];
}
