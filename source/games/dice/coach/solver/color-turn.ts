import { sum } from '../../../../base/arrays';
import { COLORS, HIGH_DICE, LOW_DICE } from '../../die';
import { COLOR_GROUP_SIZE } from '../../phases';
import { KEEPS, type Multisets } from './keeps';
import {
  bestKeeps,
  endTurnOn,
  MEASURES,
  MISS,
  newOutlooks,
  type Outlooks,
  outlookAt,
  type Payoff,
  preference,
  type SolvedTurn,
} from './outlooks';

const ROWS = HIGH_DICE + 1;
const WIDTH = LOW_DICE + 1;

/** A shape is a count of high dice and a count of low dice, as one number. */
const SHAPES = ROWS * WIDTH;
const shapeOf = (high: number, low: number) => high * WIDTH + low;

const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

/** Turns a coefficient of the cubed polynomial below into a probability. */
const SCALES = Float64Array.from({ length: SHAPES }, (_, shape) => {
  const high = Math.floor(shape / WIDTH);
  const low = shape % WIDTH;
  return (factorial(high) * factorial(low)) / 3 ** (high + low);
});

/**
 * Follows the best of the three rival colors while parts are admitted from worst to best.
 *
 * Give each admitted part the term weight·x^high·y^low. The colors are independent given their counts,
 * so the cube of that polynomial holds, for any dice shared among three colors, the chance that all
 * three parts are among those admitted. One more term changes only a corner of the cube.
 */
class Rivals {
  /** For each shape of the rivals' dice: the chance that their best part has been admitted. */
  readonly chance = new Float64Array(SHAPES);
  /** That chance, weighted by the value, the chance to make the phase and the points of the best part. */
  readonly value = new Float64Array(SHAPES);
  readonly made = new Float64Array(SHAPES);
  readonly points = new Float64Array(SHAPES);
  readonly #one = new Float64Array(SHAPES);
  readonly #two = new Float64Array(SHAPES);

  admit(high: number, low: number, weight: number, value: number, made: number, points: number) {
    const one = this.#one;
    const two = this.#two;
    const shift = shapeOf(high, low);
    // The loops run downward, so that the square is read before this term has changed it.
    for (let row = ROWS - 1; row >= high; row--) {
      for (let column = WIDTH - 1; column >= low; column--) {
        const shape = shapeOf(row, column);
        let cubed = 3 * weight * two[shape - shift]!;
        if (row >= 2 * high && column >= 2 * low) cubed += 3 * weight * weight * one[shape - 2 * shift]!;
        if (row === 3 * high && column === 3 * low) cubed += weight * weight * weight;
        two[shape]! += 2 * weight * one[shape - shift]!;
        if (row === 2 * high && column === 2 * low) two[shape]! += weight * weight;

        const gain = cubed * SCALES[shape]!;
        this.chance[shape]! += gain;
        this.value[shape]! += gain * value;
        this.made[shape]! += gain * made;
        this.points[shape]! += gain * points;
      }
    }
    one[shift]! += weight;
  }
}

/** The parts that a keep can grow into on one roll, and the chance of each. */
type Growth = { readonly sets: Uint16Array; readonly chances: Float64Array };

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
    const { highs, lows, count, all, sizes } = KEEPS;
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

/** Only phase 8 needs these. Building them part by part makes its first solve take 1.3 times as long. */
export function colorParts(): ColorParts {
  built ??= new ColorParts();
  return built;
}

/** Given a figure for each part, replaces it with its mean for each keep of that color. */
function averageOverRolls(figures: Float64Array) {
  const { highGrowth, lowGrowth } = colorParts();
  const width = lowGrowth.length;
  const row = new Float64Array(width);
  // A keep grows only into sets with higher numbers, so going upward can overwrite in place.
  for (let high = 0; high < highGrowth.length; high++) {
    const { sets, chances } = highGrowth[high]!;
    // One sum at a time makes the solve take 1.3 times as long. The width, 126, is a multiple of three.
    for (let low = 0; low < width; low += 3) {
      let first = 0;
      let second = 0;
      let third = 0;
      for (let index = 0; index < sets.length; index++) {
        const from = sets[index]! * width + low;
        const chance = chances[index]!;
        first += chance * figures[from]!;
        second += chance * figures[from + 1]!;
        third += chance * figures[from + 2]!;
      }
      row[low] = first;
      row[low + 1] = second;
      row[low + 2] = third;
    }
    for (let low = 0; low < width; low++) {
      const growth = lowGrowth[low]!;
      let total = 0;
      for (let index = 0; index < growth.sets.length; index++) {
        total += growth.chances[index]! * row[growth.sets[index]!]!;
      }
      figures[high * width + low] = total;
    }
  }
}

/** Orders the parts from the worst offer to the best. A plain sort makes the solve take 1.4 times as long. */
function rankParts(offers: Int32Array, compare: (one: number, other: number) => number): Int32Array {
  const starts = new Int32Array(offers.length);
  const distinct: number[] = [];
  for (let part = 0; part < offers.length; part++)
    if (starts[offers[part]!]!++ === 0) distinct.push(offers[part]!);
  let start = 0;
  for (const offer of distinct.sort(compare)) {
    const count = starts[offer]!;
    starts[offer] = start;
    start += count;
  }
  const ranked = new Int32Array(offers.length);
  for (let part = 0; part < offers.length; part++) ranked[starts[offers[part]!]!++] = part;
  return ranked;
}

/**
 * The outlook of each keep before a roll. After the roll each color's part makes an offer (the outlook
 * `offers[part]`), and the hand goes with the highest ranked, whether that is the kept color or a rival.
 */
function beforeRoll(outlooks: Outlooks, offers: Int32Array, ranked: Int32Array): Outlooks {
  const { weights, highCounts } = colorParts();
  const rivals = new Rivals();
  const result = newOutlooks();
  const rivalShapes = new Uint8Array(KEEPS.count);
  for (let rank = 0; rank < ranked.length; rank++) {
    const part = ranked[rank]!;
    const high = highCounts[part]!;
    const low = KEEPS.sizes[part]! - high;
    const offer = offers[part]!;
    const value = outlooks.value[offer]!;
    const chance = outlooks.chance[offer]!;
    const points = outlooks.points[offer]!;
    rivals.admit(high, low, weights[part]!, value, chance, points);
    // Where the best rival ranks no higher, this part takes its place.
    const shape = SHAPES - 1 - shapeOf(high, low);
    const leads = rivals.chance[shape]!;
    rivalShapes[part] = shape;
    result.value[part] = leads * value - rivals.value[shape]!;
    result.chance[part] = leads * chance - rivals.made[shape]!;
    result.points[part] = leads * points - rivals.points[shape]!;
  }
  const overall = { value: rivals.value, chance: rivals.made, points: rivals.points };
  for (const measure of MEASURES) {
    const figures = result[measure];
    const ofRivals = overall[measure];
    for (let part = 0; part < KEEPS.count; part++) figures[part]! += ofRivals[rivalShapes[part]!]!;
    averageOverRolls(figures);
  }
  return result;
}

/** Solves a turn of phase 8 over keeps of one color. The color may change between rolls. */
export function solveColorTurn(payoff: Payoff): SolvedTurn {
  const { bySize, scores } = colorParts();
  const { all } = KEEPS;

  // The last roll leaves no choice: a color with seven dice is scored, even if a miss would pay more.
  const scored = newOutlooks();
  endTurnOn(all, scores, payoff, scored);

  let outlooks = beforeRoll(scored, all, bySize);

  const stages = [];
  for (let rollsLeft = 1; rollsLeft <= 2; rollsLeft++) {
    const { value, [payoff.tieBreak]: tieBreak } = outlooks;
    const best = bestKeeps(outlooks, payoff, 0);
    const ranked = rankParts(best, (one, other) =>
      preference(value[one]! - value[other]!, tieBreak[one]! - tieBreak[other]!, 0),
    );
    stages.push({ outlooks, best });
    outlooks = beforeRoll(outlooks, best, ranked);
  }

  return {
    start: outlookAt(outlooks, 0),
    stages,
    covers: (kept) => kept.every((die) => die.color === kept[0]?.color),
  };
}
