import { type Die, HIGH_DICE, HIGH_FACES, isHigh, LOW_DICE, LOW_FACES } from '../../die';
import { Multisets } from './multisets';

/** Every keep without its colors, numbered `high * lows.count + low`. A hand is a keep of all ten. */
export class Keeps {
  readonly highs = new Multisets(HIGH_FACES, HIGH_DICE);
  readonly lows = new Multisets(LOW_FACES, LOW_DICE);
  readonly count = this.highs.count * this.lows.count;
  readonly all = new Int32Array(this.count).map((_, keep) => keep);
  readonly sizes = new Uint8Array(this.count);
  /** The keeps that are hands, in order. */
  readonly hands: Int32Array;
  /** The chance of each hand on a first roll. */
  readonly handChances: Float64Array;

  constructor() {
    const { highs, lows } = this;
    const hands: number[] = [];
    for (let high = 0, keep = 0; high < highs.count; high++) {
      for (let low = 0; low < lows.count; low++, keep++) {
        this.sizes[keep] = highs.sizes[high]! + lows.sizes[low]!;
        if (high >= highs.firstFull && low >= lows.firstFull) hands.push(keep);
      }
    }
    this.hands = Int32Array.from(hands);
    this.handChances = Float64Array.from(
      hands,
      (hand) => highs.odds[this.highOf(hand)]! * lows.odds[this.lowOf(hand)]!,
    );
  }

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

let built: Keeps | undefined;

/** Built on first use, so that the solver costs nothing at start-up. */
export function allKeeps(): Keeps {
  built ??= new Keeps();
  return built;
}
