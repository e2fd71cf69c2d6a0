import * as z from 'zod/mini';
import { ALL_PLACES, type Die } from './die';

export const ENDINGS = ['final-turn', 'streak', 'everyone'] as const;

export type Ending = (typeof ENDINGS)[number];

export const diceOptions = z.strictObject({
  ending: z.enum(ENDINGS),
  coachAllowed: z.boolean(),
  /** The date of a daily game, which has its own order of draws. */
  daily: z.optional(z.iso.date()),
});

/** With `isReal` the dice are on a real table, and each turn's score is entered. */
export type DiceOptions = z.infer<typeof diceOptions> & { readonly isReal?: boolean };

export const diceMove = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('roll') }),
  // A keep names every die that is kept, so that one move can toggle a die or follow a whole piece of advice.
  z.strictObject({
    type: z.literal('keep'),
    places: z
      .array(z.literal(ALL_PLACES))
      .check(z.refine((places) => new Set(places).size === places.length)),
  }),
  z.strictObject({ type: z.literal('score') }),
  z.strictObject({ type: z.literal('takeBack') }),
]);

export type DiceMove = z.infer<typeof diceMove>;

/** What comes from a real table: a turn's score, which is 0 for a miss, someone who joins late, or an early end. */
export type RealEvent =
  | { readonly type: 'enter'; readonly score: number; readonly dice?: readonly Die[] }
  | { readonly type: 'join'; readonly name: string }
  | { readonly type: 'stop' };
