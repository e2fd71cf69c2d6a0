import { at, sum } from '../../base/arrays';

export const STANDARD_TARGET = 100;
export const TARGETS = { lowest: 10, highest: 999 };
export const PICKS_A_TURN = 3;

export const targetOf = ({ target = STANDARD_TARGET }: { readonly target?: number }) => target;

export type Bonus = 'match' | 'rising' | 'falling';

export function bonusOf(numbers: readonly number[]): Bonus | undefined {
  if (new Set(numbers).size < numbers.length) return 'match';
  if (numbers.length < PICKS_A_TURN) return undefined;
  const steps = numbers.slice(1).map((number, index) => number - at(numbers, index));
  if (steps.every((step) => step > 0)) return 'rising';
  return steps.every((step) => step < 0) ? 'falling' : undefined;
}

export const pointsOf = (numbers: readonly number[]) => sum(numbers) * (bonusOf(numbers) ? 2 : 1);
