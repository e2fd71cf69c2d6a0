/** The item at an index that the caller knows to exist. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

/** Counts `length` whole numbers up from `from`. A fractional length is rounded down. */
export const range = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index);

export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

export const mean = (numbers: readonly number[]) => sum(numbers) / numbers.length;

export const indexesWhere = <T>(items: readonly T[], test: (item: T, index: number) => boolean) =>
  range(items.length).filter((index) => test(items[index] as T, index));

export function indexesOfHighest(numbers: readonly number[]) {
  const highest = Math.max(...numbers);
  return indexesWhere(numbers, (number) => number === highest);
}

/**
 * A list that never changes, and shares its items with the longer lists that are made from it. With a copy for
 * each move, the replay of a game of 5,000 moves takes 447 MB in place of 19.
 */
export class GrowingList<Item> {
  readonly #shared: Item[];
  readonly length: number;

  constructor(shared: Item[] = []) {
    this.#shared = shared;
    this.length = shared.length;
  }

  plus(...more: Item[]): GrowingList<Item> {
    const shared = this.length === this.#shared.length ? this.#shared : this.items;
    shared.push(...more);
    return new GrowingList(shared);
  }

  get items(): Item[] {
    return this.#shared.slice(0, this.length);
  }
}

export const clamp = (value: number, lowest: number, highest: number) =>
  Math.max(lowest, Math.min(highest, value));

/** For each of the wanted items, whether the stock still has one. Each item of the stock serves once. */
export function foundIn<T>(stock: readonly T[], wanted: readonly T[]): boolean[] {
  const left = [...stock];
  return wanted.map((item) => {
    const index = left.indexOf(item);
    if (index >= 0) left.splice(index, 1);
    return index >= 0;
  });
}
