// The small files in a host's folder. docs/hosting.md says what each holds.

import path from 'node:path';
import * as z from 'zod/mini';
import { HIDDEN_CODES } from '../base/names';
import { Refusal } from '../base/refusal';
import { printable } from '../base/words';
import type { ChosenOptions } from '../games/game';
import { GAME_IDS } from '../games/registry';
import type { SeatPlan } from '../match/seats';
import type { Disk } from './disk';
import { hostingSchema } from './games/format';
import { storedName } from './preferences';
import { jsonFormat, SmallFile } from './small-file';

const banSchema = z.object({
  name: z.string(),
  /** A key's ban has its player's id, and a guest's has their address. */
  id: z.optional(z.string()),
  address: z.optional(z.string()),
  /** Where a banned key has come from, the latest last. */
  seenAt: z.optional(z.array(z.string())),
  since: z.string(),
});

export type Ban = z.infer<typeof banSchema>;

/** A host does not start without its bans, as that would let everyone back in. */
export function openBans(folder: string, disk: Disk) {
  const file = new SmallFile(disk, path.join(folder, 'bans.json'), {
    ...jsonFormat(z.object({ bans: z.array(banSchema) }), { bans: [] }),
    ifDamaged: 'Restore it, or delete it to lift every ban',
  });
  if (!file.isRead) throw new Refusal(printable(`${folder}${path.sep}${file.problem}`));
  return file;
}

const absencesSchema = z.object({ hoursAway: z.optional(z.record(z.string(), z.int())) });

/** For each key that could be released, the hours that the host has run since its last visit. */
export const openAbsences = (folder: string, disk: Disk) =>
  new SmallFile(disk, path.join(folder, 'visits.json'), jsonFormat(absencesSchema, {}));

export type WaitingTable = {
  readonly code: string;
  readonly isPrivate: boolean;
  readonly game: string;
  readonly seats: readonly SeatPlan[];
  readonly chosen: ChosenOptions;
};

const chosenSchema = z.record(z.string(), z.optional(z.string()));

type Waiting = {
  readonly tables: readonly WaitingTable[];
  /** The codes of the live tables whose players are between two games. */
  readonly between?: readonly string[];
};

const waitingSchema: z.ZodMiniType<Waiting> = z.object({
  between: z.optional(z.array(hostingSchema.shape.code)),
  tables: z.array(
    z.looseObject({
      code: hostingSchema.shape.code,
      isPrivate: z.boolean(),
      game: z.enum(GAME_IDS),
      seats: z.array(
        z.object({
          name: z.optional(storedName),
          cpu: z.optional(z.string()),
          holder: z.optional(z.string()),
        }),
      ),
      chosen: chosenSchema,
    }),
  ),
});

/** Tables that wait for players have no record yet. They are kept here, so that their codes outlive a restart. */
export const openWaitingTables = (folder: string, disk: Disk) =>
  new SmallFile(disk, path.join(folder, 'waiting.json'), jsonFormat(waitingSchema, { tables: [] }));

export type WaitingTables = ReturnType<typeof openWaitingTables>;

const holders = z.readonly(z.array(z.string()));

const tableSchema = z.partial(
  z.object({
    /** The id of the game that `next` and `paceVotes` are about. */
    game: z.string(),
    chosen: chosenSchema,
    opener: z.string(),
    removed: holders,
    series: z.object({
      lineUp: z.string(),
      games: z.int(),
      winners: holders,
      latest: z.optional(z.string()),
    }),
    next: z.object({
      agreed: holders,
      queue: holders,
      sittingOut: holders,
      proposal: z.optional(
        z.object({ game: z.enum(GAME_IDS), chosen: chosenSchema, cpus: holders, by: storedName }),
      ),
    }),
    paceVotes: holders,
    chat: z.array(
      z.object({
        text: z.string().check(z.refine((text) => !HIDDEN_CODES.test(text))),
        author: z.object({ id: z.string(), name: storedName }),
      }),
    ),
  }),
);

export const tableFileOf = (folder: string, code: string) => path.join(folder, 'tables', `${code}.json`);

/** What one table knows besides its game. Most tables never need such a file. */
export const openTableFile = (folder: string, disk: Disk, code: string) =>
  new SmallFile(disk, tableFileOf(folder, code), jsonFormat(tableSchema, {}));

const accessSchema = z.object({
  invitation: z.optional(z.string().check(z.regex(/^[a-z0-9]{20}$/))),
  /** For each browser that a player has carried their identity to: its own holder, and the player's. */
  devices: z.optional(z.record(z.string(), z.string())),
});

export const openAccess = (folder: string, disk: Disk) =>
  new SmallFile(disk, path.join(folder, 'access.json'), jsonFormat(accessSchema, {}));

const SECRET_LENGTH = 32;

/** What a host mixes into its daily games. It is empty until the first of them is asked for. */
export const openDailySecret = (folder: string, disk: Disk) =>
  new SmallFile<string>(disk, path.join(folder, 'daily-secret'), {
    empty: '',
    parse: (text) => (text.trim().length < SECRET_LENGTH ? 'damaged' : { content: text.trim() }),
    print: (secret) => `${secret}\n`,
  });
