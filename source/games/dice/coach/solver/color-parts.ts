import { sum } from '../../../../base/arrays';
import { COLORS } from '../../die';
import { COLOR_GROUP_SIZE } from '../../phases';
import { allKeeps } from './keeps';
import type { Multisets } from './multisets';
import { MISS } from './outlooks';
import { factorial } from './rivals';

/** The parts that a keep can grow into on one roll, and the chance of each. */
export type Growth = { readonly sets: Uint16Array; readonly chances: Float64Array };

function growthOf(kind: Multisets, kept: number): Growth {
  const onColor = 1 / COLORS.length;
  let reached = new Map([[kept, 1]]);
  for (let die = kind.sizes[kept]!; die < kind.dice; die++) {
    const next = new Map<number, number>();
    const add = (set: number, chance: number) => next.set(set, (next.get(set) ?? 0) + chance);
    for (const [set, chance] of reached) {
      add(set, chance * (1 - onColor));
      kind.faces.forEach((face, index) => {
        add(kind.with(set, face), chance * onColor * kind.chances[index]!);
      });
    }
    reached = next;
  }
  return { sets: Uint16Array.from(reached.keys()), chances: Float64Array.from(reached.values()) };
}

const weightsOf = ({ odds, sizes }: Multisets) => odds.map((chance, set) => chance / factorial(sizes[set]!));

/** A part is the dice of one color in a hand. Parts are numbered as keeps are. */
class ColorParts {
  readonly highGrowth: Growth[];
  readonly lowGrowth: Growth[];
  /** Every part, from the fewest dice to the most. */
  readonly bySize: Int32Array;
  readonly scores: Int8Array;
  readonly highCounts: Uint8Array;
  /** The chance of a part's faces, divided by the factorials of its high and low counts. */
  readonly weights: Float64Array;

  constructor() {
    const { highs, lows, count, all, sizes } = allKeeps();
    this.highGrowth = highs.sets.map((_, set) => growthOf(highs, set));
    this.lowGrowth = lows.sets.map((_, set) => growthOf(lows, set));
    this.bySize = all.toSorted((one, other) => sizes[one]! - sizes[other]!);
    this.scores = new Int8Array(count);
    this.highCounts = new Uint8Array(count);
    this.weights = new Float64Array(count);
    const highWeights = weightsOf(highs);
    const lowWeights = weightsOf(lows);
    highs.sets.forEach((highFaces, high) => {
      const highPoints = sum(highFaces);
      const lacking = COLOR_GROUP_SIZE - highFaces.length;
      lows.sets.forEach((lowFaces, low) => {
        const part = high * lows.count + low;

        this.scores[part] = lowFaces.length < lacking ? MISS : highPoints + sum(lowFaces.slice(0, lacking));
        this.highCounts[part] = highFaces.length;
        this.weights[part] = highWeights[high]! * lowWeights[low]!;
      });
    });
  }
}

let built: ColorParts | undefined;

export function colorParts(): ColorParts {
  built ??= new ColorParts();
  return built;
}
