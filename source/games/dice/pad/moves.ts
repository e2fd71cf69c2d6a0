import * as z from 'zod/mini';
import { checkDistinct, checkName } from '../../../base/names';
import { Refusal, unlessRefused } from '../../../base/refusal';
import { ENDINGS } from '../moves';

export const MAX_PEOPLE = 8;

/** The names as they will be shown. Refuses those that cannot share a card. */
export function checkPeople(given: readonly string[]): string[] {
  if (given.length < 1 || given.length > MAX_PEOPLE)
    throw new Refusal(`The scorepad is for 1 to ${MAX_PEOPLE} people, not ${given.length}.`);
  const names = given.map(checkName);
  if (names.some((name) => /^cpu:/i.test(name))) throw new Refusal('No CPU can roll real dice.');
  checkDistinct(names);
  return names;
}

export const padOptions = z.strictObject({
  ending: z.enum(ENDINGS),
  players: z
    .array(z.string())
    .check(z.refine((names) => unlessRefused(() => checkPeople(names)) !== undefined)),
});

export type PadOptions = z.infer<typeof padOptions>;

const count = z.int().check(z.gte(0));

export const padMove = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('enter'), score: count }),
  z.strictObject({ type: z.literal('enterDice'), dice: z.string().check(z.maxLength(100)) }),
  z.strictObject({ type: z.literal('correct'), line: count, score: count }),
  z.strictObject({ type: z.literal('join'), name: z.string() }),
  z.strictObject({ type: z.literal('leave'), player: count }),
  z.strictObject({ type: z.literal('rename'), player: count, name: z.string() }),
  z.strictObject({ type: z.literal('takeBack') }),
  z.strictObject({ type: z.literal('redo') }),
]);

export type PadMove = z.infer<typeof padMove>;
