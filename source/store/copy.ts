// A copy is one file with a player's games, preferences and practice. It carries them to another device.

import * as z from 'zod/mini';
import { letKeysIn } from '../base/clock';
import { checksumOf, parseJson } from '../base/json';
import { Refusal, refusedAt } from '../base/refusal';
import { plural, printable } from '../base/words';
import { causeOf } from './faults';
import type { Archive } from './games/archive';
import { checkIsJson, parseRecord, sealedRecord } from './games/format';
import { newId, sizeOf } from './games/save-file';
import type { Fault } from './games/summary';
import { type Preferences, portablePreferences } from './preferences';
import { answersSchema, mistakeKey, mistakeOf, type PracticeLog } from './study-files';

const FORMAT = 'tenfold-copy';
const VERSION = 1;
/** That is room for about ten thousand games. */
export const MAX_COPY_BYTES = 128 * 2 ** 20;

/** An id becomes a file's name, so one that some system might refuse or read as a path is replaced. */
const SAFE_ID = /^[a-z\d]+(-[a-z\d]+)+$/;
const MAX_ID_LENGTH = 100;

const headSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int() });

const bodySchema = z.object({
  games: z.array(z.object({ id: z.string(), record: z.unknown() })),
  preferences: z.looseObject({}),
  practice: answersSchema,
});

/** What a player has on one device. */
export type Belongings = {
  readonly archive: Archive;
  readonly preferences: Preferences;
  readonly practice: PracticeLog;
};

/** `faults` are the games that could not be read, and so are not in it. */
type MadeCopy = { readonly text: string; readonly games: number; readonly faults: readonly Fault[] };

/** `known` counts the games that were here already. */
type Taken = { readonly added: number; readonly known: number };

export async function makeCopy({ archive, preferences, practice }: Belongings): Promise<MadeCopy> {
  const listing = await archive.list();
  const games = [];
  for (const { id } of listing.games) {
    const { record, result } = archive.open(id);
    games.push({ id, record: sealedRecord(record, result) });
    await letKeysIn();
  }
  const content = {
    format: FORMAT,
    version: VERSION,
    games,
    preferences: portablePreferences(preferences.file.content),
    practice: practice.answers,
  };
  const text = `${JSON.stringify({ ...content, checksum: checksumOf(content) })}\n`;
  if (sizeOf(text) > MAX_COPY_BYTES)
    throw new Refusal(`The copy would be larger than the limit of ${MAX_COPY_BYTES / 2 ** 20} MB.`);
  return { text, games: games.length, faults: listing.faults };
}

export type Copy = ReturnType<typeof parseCopy>;

/** Checks all of it, so that nothing is taken from a damaged one. Refuses with the cause. */
export function parseCopy(text: string) {
  if (text.trim() === '') throw new Refusal('it is empty.');
  const json = parseJson(text);
  checkIsJson(json, text);
  const { data: head } = headSchema.safeParse(json);
  if (!head) throw new Refusal('it is not a copy that Tenfold has saved.');
  if (head.version > VERSION) throw new Refusal('it was saved by a newer Tenfold. Upgrade to open it.');
  const { data: body } = bodySchema.safeParse(json);
  if (!body || head.checksum !== checksumOf({ ...(json as object), checksum: undefined }))
    throw new Refusal('it is damaged or was edited: its checksum does not match.');
  const games = body.games.map(({ id, record }) => {
    try {
      return { id, ...parseRecord(JSON.stringify(record ?? null)) };
    } catch (error) {
      throw refusedAt(`the game ${printable(id.slice(0, MAX_ID_LENGTH))}`, error);
    }
  });
  return { games, preferences: portablePreferences(body.preferences), practice: body.practice };
}

/** Adds what is not here yet, and changes nothing that is. If it stops halfway, it can be run again. */
export async function takeCopy({ archive, preferences, practice }: Belongings, copy: Copy): Promise<Taken> {
  const idsHere = new Map<string, string>();
  let added = 0;
  try {
    const find = await archive.finder();
    // The latest game is written last, which settles the order of two from the same moment.
    for (const { id, record, result } of copy.games.toReversed()) {
      const known = find(record);
      const wanted = SAFE_ID.test(id) && id.length <= MAX_ID_LENGTH ? id : newId(record);
      idsHere.set(id, known ?? (await archive.add(wanted, record, result)));
      if (!known) added++;
    }
  } catch (error) {
    throw new Refusal(
      `It stopped after ${plural(added, 'game')}: ${causeOf(error)}. Try again once that is mended.`,
    );
  }
  await preferences.fillIn(copy.preferences);
  await practice.fillIn(
    copy.practice.map(([key, wasRight]) => {
      const { id, position } = mistakeOf(key);
      return [mistakeKey({ id: idsHere.get(id) ?? id, position }), wasRight];
    }),
  );
  return { added, known: copy.games.length - added };
}

export const takenWords = ({ added, known }: Taken) =>
  `Added ${plural(added, 'game')}.${known > 0 ? ` ${known} ${known === 1 ? 'was' : 'were'} here already.` : ''}`;
