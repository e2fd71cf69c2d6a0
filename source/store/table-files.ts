// The files of a host's tables, in each version. docs/records.md says what they hold.

import path from 'node:path';
import * as z from 'zod/mini';
import { HIDDEN_CODES } from '../base/names';
import { GAME_IDS } from '../games/registry';
import type { Disk } from './disk';
import { namesIn } from './files/reading';
import { hostingSchema } from './games/format';
import { storedName } from './preferences';
import { jsonFormat, SmallFile } from './small-file';

const list = <Item>(item: z.ZodMiniType<Item>) => z.readonly(z.array(item));

const text = z.string().check(z.refine((given) => !HIDDEN_CODES.test(given)));
const texts = list(z.string());
const game = z.enum(GAME_IDS);
const chosen = z.record(z.string(), z.optional(z.string()));
const series = z.object({
  lineUp: z.string(),
  games: z.int(),
  winners: texts,
  latest: z.optional(z.string()),
});
const proposal = { game, chosen, cpus: texts, by: storedName };
const wishes = { agreed: texts, queue: texts, sittingOut: texts };
const message = { text, author: z.object({ id: z.string(), name: storedName }) };

const seats = list(
  z.partial(
    z.object({
      name: storedName,
      cpu: z.string(),
      holder: z.string(),
      keptFor: z.object({
        name: storedName,
        holder: z.optional(z.string()),
        hasDeclined: z.optional(z.boolean()),
      }),
    }),
  ),
);

const seen = z.partial(
  z.object({
    /** How many lines of this game's log they have read. */
    log: z.object({ game: z.string(), lines: z.int() }),
    /** The id of the last message that they have read. */
    message: z.int(),
    /** The id of the last game whose result they have seen. */
    result: z.string(),
    /** The latest turn or request that they have seen, or have been told of. */
    call: z.string(),
  }),
);

/** What one player has seen of a table. */
export type Seen = z.infer<typeof seen>;

const current = z.object({
  version: z.literal(2),
  /** The host's own time when the table was opened, or when it closed. */
  time: z.number(),
  /** Why the table closed before its first game, if it did. */
  closeReason: z.optional(text),
  terms: z.object({ pace: z.enum(['live', 'any-time']), isRated: z.boolean(), isPrivate: z.boolean() }),
  game,
  chosen,
  gamesBefore: z.optional(z.int()),
  seats,
  /** The ids of its games, in order. */
  games: texts,
  opener: z.optional(z.string()),
  removed: texts,
  series,
  next: z.object({
    ...wishes,
    gone: texts,
    proposal: z.optional(z.object({ ...proposal, isRated: z.boolean() })),
  }),
  paceVotes: texts,
  chat: list(z.object({ id: z.int(), ...message })),
  /** By holder. */
  seen: z.record(z.string(), seen),
});

export type StoredTable = z.infer<typeof current>;

const first = z.partial(
  z.object({
    version: z.literal(1),
    /** The id of the game that `next` and `paceVotes` are about. */
    game: z.string(),
    chosen,
    opener: z.string(),
    removed: texts,
    series,
    next: z.object({ ...wishes, proposal: z.optional(z.object(proposal)) }),
    paceVotes: texts,
    chat: list(z.object(message)),
  }),
);

/** Version 1 held only what a table knew besides its game, and most tables had no file. */
export type FirstTableFile = z.infer<typeof first>;

const FORMAT = jsonFormat<StoredTable | FirstTableFile>(z.union([current, first]), {}, 2);

export const tableFileOf = (folder: string, code: string) => path.join(folder, 'tables', `${code}.json`);

export const openTableFile = (folder: string, disk: Disk, code: string) =>
  new SmallFile(disk, tableFileOf(folder, code), FORMAT);

export const storedCodes = (folder: string) =>
  namesIn(path.join(folder, 'tables')).flatMap((name) => /^[A-Z]{5}(?=\.json$)/.exec(name) ?? []);

const waitingTable = z.object({
  code: hostingSchema.shape.code,
  isPrivate: z.boolean(),
  game,
  seats,
  chosen,
});

export type WaitingTable = z.infer<typeof waitingTable>;

export const waitingFileOf = (folder: string) => path.join(folder, 'waiting.json');

/** Version 1 kept all the tables that waited for players in this one file. */
export const openWaitingTables = (folder: string, disk: Disk) =>
  new SmallFile(
    disk,
    waitingFileOf(folder),
    jsonFormat(z.object({ tables: list(waitingTable) }), { tables: [] }),
  );
