import { at } from '../../../base/arrays';
import type { Space } from '../board';
import type { Means } from '../coach/estimates';

/** The same scale where colors cannot show it, from the least to the most. */
export const SHADE_MARKS = [' · ', '░░░', '▒▒▒', '▓▓▓', '███'];

/** Estimates that are closer than this look the same when written. */
const LEAST_SPREAD = 0.05;

export type Shade = { readonly mean: number; readonly step: number };

/** Spreads the scale from the lowest estimate to the highest. Where all spaces are alike, there is none. */
export function shadingOf(means: Means | undefined) {
  const free = means?.filter(Boolean) ?? [];
  const [lowest, highest] = [Math.min(...free), Math.max(...free)];
  if (!means || highest - lowest < LEAST_SPREAD) return undefined;
  const shadeAt = (space: Space): Shade => {
    const mean = at(means, space);
    const step = Math.floor(((mean - lowest) / (highest - lowest)) * SHADE_MARKS.length);
    return { mean, step: Math.min(SHADE_MARKS.length - 1, step) };
  };
  return { lowest, highest, shadeAt };
}
