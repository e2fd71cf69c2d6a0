import { Linear } from './linear';
import { Precision } from './precision';
import { RandomPrecision } from './random-precision';
import { Scatter } from './scatter';
import type { Special } from './special';

const SPECIALS = {
  scatter: new Scatter(),
  precision: new Precision(),
  linear: new Linear(),
  'random-precision': new RandomPrecision(),
} satisfies Record<string, Special>;

export type SpecialName = keyof typeof SPECIALS;

export const SPECIAL_NAMES = Object.keys(SPECIALS) as SpecialName[];

export const specialNamed = (name: SpecialName): Special => SPECIALS[name];
