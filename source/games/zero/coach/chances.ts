import { sum } from '../../../base/arrays';

/** The chance of each whole number from 0 up. */
export type Chances = readonly number[];

export const zeros = (length: number) => new Array<number>(length).fill(0);

export const certainly = (number: number): Chances => [...zeros(number), 1];

export const meanOf = (chances: Chances) =>
  chances.reduce((mean, chance, number) => mean + number * chance, 0);

/** The mean of `worths[from + number]`, when the number has these chances. */
export const expectedOf = (chances: Chances, worths: readonly number[], from = 0) =>
  chances.reduce((mean, chance, number) => mean + chance * (worths[from + number] ?? 0), 0);

/** The chances of the sum of two independent numbers. */
export function added(one: Chances, other: Chances): Chances {
  const total = zeros(Math.max(0, one.length + other.length - 1));
  for (let number = 0; number < one.length; number++) {
    const chance = one[number] ?? 0;
    if (chance === 0) continue;
    for (let more = 0; more < other.length; more++)
      total[number + more] = (total[number + more] ?? 0) + chance * (other[more] ?? 0);
  }
  return total;
}

export const sumOf = (all: readonly Chances[]) => all.reduce(added, certainly(0));

/** Each chance times its weight, scaled to add up to 1 again. */
export function weighted(chances: Chances, weights: readonly number[]): Chances {
  const products = chances.map((chance, number) => chance * (weights[number] ?? 0));
  const total = sum(products);
  return products.map((product) => product / total);
}
