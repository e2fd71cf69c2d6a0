import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { at } from '../base/arrays';

const WORD = 2 ** 32;

export const freshSeed = () => bytesToHex(randomBytes(16));

const digest = (seed: string, label: string) => hmac(sha256, utf8ToBytes(seed), utf8ToBytes(label));

/** A seed for a further game that follows from this one. */
export const nextSeed = (seed: string, purpose: string) => bytesToHex(digest(seed, purpose).subarray(0, 16));

/**
 * A keyed stream, so that no draw gives away another. Every purpose has a stream of its own.
 * Saved games are replayed through it: what it returns must never change (docs/records.md).
 */
export class Random {
  readonly #seed: string;
  readonly #purpose: string;
  #block: DataView | undefined;
  #words = 0;

  constructor(seed: string, purpose: string) {
    this.#seed = seed;
    this.#purpose = purpose;
  }

  below(bound: number): number {
    const fairLimit = WORD - (WORD % bound);
    let word = this.#word();
    while (word >= fairLimit) word = this.#word();
    return word % bound;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.below(items.length));
  }

  /** Up to `count` different items. */
  sample<T>(items: readonly T[], count: number): T[] {
    const left = [...items];
    const drawn: T[] = [];
    while (drawn.length < count && left.length > 0) drawn.push(...left.splice(this.below(left.length), 1));
    return drawn;
  }

  #word(): number {
    const place = this.#words % 8;
    if (place === 0 || !this.#block) {
      this.#block = new DataView(digest(this.#seed, `${this.#purpose}/${this.#words / 8}`).buffer);
    }
    this.#words++;
    return this.#block.getUint32(place * 4);
  }
}
