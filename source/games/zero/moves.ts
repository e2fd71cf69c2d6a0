import * as z from 'zod/mini';
import { MAX_SIZE, MIN_SIZE, type Point } from './board';
import { TARGETS } from './bonus';
import { SPECIAL_NAMES, specialNamed } from './specials/registry';

const isSquare = ({ length }: readonly number[]) => Number.isInteger(Math.sqrt(length));

export const zeroOptions = z.strictObject({
  numbers: z
    .array(z.int().check(z.gte(1), z.lte(9)))
    .check(z.minLength(MIN_SIZE ** 2), z.maxLength(MAX_SIZE ** 2), z.refine(isSquare)),
  /** Whether the numbers were dealt at random, in which case a rematch deals again. */
  dealt: z.boolean(),
  starter: z.int().check(z.gte(0)),
  // The classic game has none of the following options.
  clues: z.optional(z.literal('sums')),
  ending: z.optional(z.literal('round')),
  order: z.optional(z.literal('shuffled')),
  target: z.optional(z.int().check(z.gte(TARGETS.lowest), z.lte(TARGETS.highest))),
});

export type ZeroOptions = z.infer<typeof zeroOptions>;

const index = z.int().check(z.gte(0), z.lte(999));
const point = z.readonly(z.tuple([index, index]));

export const zeroMove = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('pick'), at: point }),
  z.strictObject({ type: z.literal('special'), special: z.enum(SPECIAL_NAMES), aim: z.array(point) }),
]);

export type ZeroMove = z.infer<typeof zeroMove>;

/** Writes an aim as `4,4`, or as `3,0 to 3,9`. */
export const aimPhrase = (aim: readonly Point[]) => aim.map((point) => point.join(',')).join(' to ');

export const movePhrase = (move: ZeroMove) =>
  move.type === 'pick'
    ? `pick ${aimPhrase([move.at])}`
    : `${specialNamed(move.special).title} ${aimPhrase(move.aim)}`.trim();
