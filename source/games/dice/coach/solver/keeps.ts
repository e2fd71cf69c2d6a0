import { type Die, HIGH_DICE, HIGH_FACES, isHigh, LOW_DICE, LOW_FACES } from '../../die';

/**
 * Numbers every multiset of one kind of dice, from none of them to all. Smaller sets come first, so a
 * loop upward meets a set after its subsets, and a loop downward after its supersets.
 */
export class Multisets {
  /** The faces in each set. */
  readonly sets: number[][] = [[]];
  readonly count: number;
  /** The number of the first set that holds all the dice. So does every later one. */
  readonly firstFull: number;
  readonly sizes: Uint8Array;
  /** The different faces, and the chance of rolling each. */
  readonly faces: number[];
  readonly chances: number[];
  /** `plus[set * faces.length + k]` is the set with `faces[k]` added. */
  readonly plus: Uint16Array;
  /** For each set, the sets with one die fewer. */
  readonly minus: number[][] = [[]];
  /** The chance of each set, when as many dice as it has are rolled. */
  readonly odds: Float64Array;
  readonly dice: number;

  constructor(sides: readonly number[], dice: number) {
    this.dice = dice;
    this.faces = [...new Set(sides)];
    this.chances = this.faces.map((face) => sides.filter((side) => side === face).length / sides.length);
    const numbers = new Map<string, number>();
    const plus: number[] = [];
    let set = 0;
    for (; this.sets[set]!.length < dice; set++) {
      for (const face of this.faces) {
        const faces = [...this.sets[set]!, face].sort((one, other) => other - one);
        const key = faces.join();
        if (!numbers.has(key)) {
          numbers.set(key, this.sets.length);
          this.sets.push(faces);
          this.minus.push([]);
        }
        plus.push(numbers.get(key)!);
        this.minus[numbers.get(key)!]!.push(set);
      }
    }
    this.firstFull = set;
    this.count = this.sets.length;
    this.plus = Uint16Array.from(plus);
    this.sizes = Uint8Array.from(this.sets, (faces) => faces.length);
    this.odds = new Float64Array(this.count);
    this.odds[0] = 1;
    plus.forEach((larger, index) => {
      this.odds[larger]! +=
        this.odds[Math.floor(index / this.faces.length)]! * this.chances[index % this.faces.length]!;
    });
  }

  with(set: number, face: number): number {
    return this.plus[set * this.faces.length + this.faces.indexOf(face)]!;
  }
}

/** Every keep without its colors, numbered `high * lows.count + low`. A hand is a keep of all ten. */
class Keeps {
  readonly highs = new Multisets(HIGH_FACES, HIGH_DICE);
  readonly lows = new Multisets(LOW_FACES, LOW_DICE);
  readonly count = this.highs.count * this.lows.count;
  readonly all = new Int32Array(this.count).map((_, keep) => keep);
  readonly sizes = new Uint8Array(this.count).map(
    (_, keep) => this.highs.sizes[this.highOf(keep)]! + this.lows.sizes[this.lowOf(keep)]!,
  );
  /** The keeps that are hands, in order. */
  readonly hands = this.all.filter((keep) => this.sizes[keep] === HIGH_DICE + LOW_DICE);
  /** The chance of each hand on a first roll. */
  readonly handChances = Float64Array.from(
    this.hands,
    (hand) => this.highs.odds[this.highOf(hand)]! * this.lows.odds[this.lowOf(hand)]!,
  );

  highOf(keep: number): number {
    return Math.floor(keep / this.lows.count);
  }

  lowOf(keep: number): number {
    return keep % this.lows.count;
  }

  with(keep: number, die: Die): number {
    const high = this.highOf(keep);
    const low = this.lowOf(keep);
    return isHigh(die)
      ? this.highs.with(high, die.face) * this.lows.count + low
      : high * this.lows.count + this.lows.with(low, die.face);
  }

  of(dice: readonly Die[]): number {
    return dice.reduce((keep, die) => this.with(keep, die), 0);
  }

  /** Where a hand stands in `hands`. */
  rankOf(hand: number): number {
    const { highs, lows } = this;
    return (
      (this.highOf(hand) - highs.firstFull) * (lows.count - lows.firstFull) +
      this.lowOf(hand) -
      lows.firstFull
    );
  }
}

export const KEEPS = new Keeps();
