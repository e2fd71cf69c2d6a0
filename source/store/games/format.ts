import * as z from 'zod/mini';
import { checksumOf, parseJson } from '../../base/json';
import { Refusal, refusedAt } from '../../base/refusal';
import { printable } from '../../base/words';
import { GAME_IDS, gameNamed } from '../../games/registry';
import { type GameRecord, MAX_MOVES, replayRecord } from '../../match/record';
import { seatPlayers } from '../../match/seats';
import { type Result, resultSchema } from './summary';

const FORMAT_VERSION = 1;
export const MAX_RECORD_BYTES = 4 * 1024 * 1024;

const text = z.string().check(z.minLength(1), z.maxLength(200));

export const hostingSchema = z.strictObject({
  code: z.string().check(z.regex(/^[A-Z]{5}$/)),
  isPrivate: z.boolean(),
  isRated: z.optional(z.boolean()),
  pace: z.optional(z.literal('any-time')),
  time: z.optional(z.int()),
  absent: z.optional(z.array(z.int())),
  returned: z.optional(z.array(z.int())),
});

const recordSchema = z.strictObject({
  version: z.literal(FORMAT_VERSION),
  game: z.enum(GAME_IDS),
  startedAt: z.iso.datetime(),
  playedAt: z.iso.datetime(),
  seed: text,
  seedChosen: z.boolean(),
  seats: z.array(z.strictObject({ name: z.string(), cpu: z.optional(text), holder: z.optional(text) })),
  options: z.unknown(),
  coached: z.array(z.int()),
  advised: z.optional(z.array(z.int())),
  hosting: z.optional(hostingSchema),
  result: resultSchema,
  moves: z.array(z.looseObject({ seat: z.int(), type: z.string(), standIn: z.optional(z.literal(true)) })),
  checksum: text,
});

/** A record with its fields in their stored order, on which its checksum depends. */
export function sealedRecord(record: GameRecord, result: Result): object {
  const { game, startedAt, playedAt, seed, seedChosen, seats, options, coached, advised, hosting, moves } =
    record;
  const heading = { version: FORMAT_VERSION, game, startedAt, playedAt, seed, seedChosen };
  const content = { ...heading, seats, options, coached, advised, hosting, result, moves };
  return { ...content, checksum: checksumOf(content) };
}

/** JSON with a line for each field, seat and move. */
export function formatRecord(record: GameRecord, result: Result): string {
  const fields = Object.entries(sealedRecord(record, result))
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const isList = Array.isArray(value) && typeof value[0] === 'object';
      const items = isList && value.map((item) => `\n    ${JSON.stringify(item)}`);
      return `  "${name}": ${items ? `[${items.join(',')}\n  ]` : JSON.stringify(value)}`;
    });
  return `{\n${fields.join(',\n')}\n}\n`;
}

export function checkIsJson(json: unknown, source: string) {
  if (json !== undefined) return;
  const isCutOff = /^\s*(\{|$)/.test(source) && !/(^|\n|")\}\s*$/.test(source);
  throw new Refusal(isCutOff ? 'it is cut off: the JSON does not end.' : 'it is not valid JSON.');
}

function validate<T>(schema: z.ZodMiniType<T>, value: unknown, within: string[] = []): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const unknown = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const field = printable([...within, ...(issue?.path ?? []), ...unknown].join('.').slice(0, 60));
  throw new Refusal(field ? `its field "${field}" is missing or wrong.` : 'it is not a game record.');
}

function recordIn(json: unknown): { record: GameRecord; result: Result } {
  const { version: _version, checksum: _checksum, result, ...fields } = validate(recordSchema, json);
  const game = gameNamed(fields.game);
  const seats = seatPlayers(game, fields.seats);
  return {
    record: { ...fields, seats, options: validate(game.optionsSchema, fields.options, ['options']) },
    result,
  };
}

/** Reads a record without replaying it. Throws with the cause if anything in it is wrong. */
export function parseRecord(source: string): { record: GameRecord; result: Result } {
  const json = parseJson(source);
  checkIsJson(json, source);
  const { version, moves, checksum } = validate(z.looseObject({ version: z.int() }), json);
  if (version > FORMAT_VERSION)
    throw new Refusal(`it was saved by a newer Tenfold (format version ${version}). Upgrade to open it.`);
  if (Array.isArray(moves) && moves.length > MAX_MOVES)
    throw new Refusal(`it has more than the limit of ${MAX_MOVES} moves.`);
  if (checksum !== checksumOf({ ...(json as object), checksum: undefined })) {
    // A wrong field or an illegal move says more about what happened than the checksum does.
    replayRecord(recordIn(json).record);
    throw new Refusal('it was edited after it was saved: its checksum does not match.');
  }
  try {
    return recordIn(json);
  } catch (error) {
    // The checksum holds, so the record is as some Tenfold wrote it.
    throw refusedAt('it may be from a newer Tenfold', error);
  }
}
