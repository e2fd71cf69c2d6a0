/** The item at an index that the caller knows to exist. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

/** By hand, since `Array.from` is several times slower, and every frame calls this. A fraction is dropped. */
export function range(length: number, from = 0): number[] {
  const numbers = [];
  for (let index = 0; index + 1 <= length; index++) numbers.push(from + index);
  return numbers;
}

export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

export const mean = (numbers: readonly number[]) => sum(numbers) / numbers.length;

export const indexesWhere = <T>(items: readonly T[], test: (item: T, index: number) => boolean) =>
  range(items.length).filter((index) => test(items[index] as T, index));

export function indexesOfHighest(numbers: readonly number[]) {
  const highest = Math.max(...numbers);
  return indexesWhere(numbers, (number) => number === highest);
}
