/** The item at an index that the caller knows to exist. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

export const range = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index);

export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

export const mean = (numbers: readonly number[]) => sum(numbers) / numbers.length;

export const indexesWhere = <T>(items: readonly T[], test: (item: T, index: number) => boolean) =>
  items.flatMap((item, index) => (test(item, index) ? [index] : []));

export function indexesOfHighest(numbers: readonly number[]) {
  const highest = Math.max(...numbers);
  return indexesWhere(numbers, (number) => number === highest);
}
