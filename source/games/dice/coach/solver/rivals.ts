import { HIGH_DICE, LOW_DICE } from '../../die';

const ROWS = HIGH_DICE + 1;
const WIDTH = LOW_DICE + 1;

/** A shape is a count of high dice and a count of low dice, as one number. */
export const SHAPES = ROWS * WIDTH;
export const shapeOf = (high: number, low: number) => high * WIDTH + low;

export const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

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
export class Rivals {
  /** For each shape of the rivals' dice: the chance that their best part has been admitted. */
  readonly chance = new Float64Array(SHAPES);
  /** The same, weighted by each measure of that part's outlook. */
  readonly value = new Float64Array(SHAPES);
  readonly made = new Float64Array(SHAPES);
  readonly points = new Float64Array(SHAPES);
  readonly #one = new Float64Array(SHAPES);
  readonly #two = new Float64Array(SHAPES);

  admit(high: number, low: number, weight: number, value: number, made: number, points: number) {
    const one = this.#one;
    const two = this.#two;
    const shift = shapeOf(high, low);
    // Downward, so that the square is read before this term has changed it.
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
