// The small files in a host's folder. docs/hosting.md says what each holds.

import path from 'node:path';
import * as z from 'zod/mini';
import { Refusal } from '../base/refusal';
import { printable } from '../base/words';
import type { Disk } from './disk';
import { type Format, jsonFormat, SmallFile } from './small-file';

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

/** A host does not start without such a file, as it would let in people whom the file keeps out. */
function openNeeded<Content>(
  disk: Disk,
  folder: string,
  name: string,
  format: Format<Content>,
  ifDeleted: string,
) {
  const file = new SmallFile(disk, path.join(folder, name), {
    ...format,
    ifDamaged: `Restore it, or delete it to ${ifDeleted}`,
  });
  if (!file.isRead) throw new Refusal(printable(`${folder}${path.sep}${file.problem}`));
  return file;
}

export const openBans = (folder: string, disk: Disk) =>
  openNeeded(
    disk,
    folder,
    'bans.json',
    jsonFormat(z.object({ bans: z.array(banSchema) }), { bans: [] }),
    'lift every ban',
  );

const absencesSchema = z.object({ hoursAway: z.optional(z.record(z.string(), z.int())) });

/** For each key that could be released, the hours that the host has run since its last visit. */
export const openAbsences = (folder: string, disk: Disk) =>
  new SmallFile(disk, path.join(folder, 'visits.json'), jsonFormat(absencesSchema, {}));

const timeSchema = z.partial(z.object({ epoch: z.number(), time: z.number(), timeOfDay: z.number() }));

/** The host's own time at its first start, and when this was written. */
export const openTime = (folder: string, disk: Disk) =>
  new SmallFile(disk, path.join(folder, 'time.json'), jsonFormat(timeSchema, {}));

const accessSchema = z.object({
  invitation: z.optional(z.string().check(z.regex(/^[a-z0-9]{20}$/))),
  /** Is in the name and the path of the host's cookie. */
  tag: z.optional(z.string().check(z.regex(/^[a-f0-9]{8}$/))),
  /** For each device that a player has carried their identity to: its own holder, and the player's. */
  devices: z.optional(z.record(z.string(), z.string())),
  /** By its own holder: what kind of browser it is, and the date of its last visit. */
  visits: z.optional(z.record(z.string(), z.object({ kind: z.string(), date: z.string() }))),
  signedOut: z.optional(z.array(z.string())),
  /** The links that carry a player to another device, the latest last. `id` is the hash of the code. */
  links: z.optional(
    z.array(
      z.object({
        id: z.string(),
        holder: z.string(),
        madeAt: z.number(),
        fate: z.optional(z.enum(['used', 'withdrawn'])),
      }),
    ),
  ),
});

export type StoredAccess = z.infer<typeof accessSchema>;
export type AccessFile = SmallFile<StoredAccess>;

export const openAccess = (folder: string, disk: Disk) =>
  openNeeded(
    disk,
    folder,
    'access.json',
    jsonFormat(accessSchema, {}),
    'forget the invitation, and which devices were added or signed out',
  );

const SECRET_LENGTH = 32;

/** What a host mixes into its daily games. It is empty until the first of them is asked for. */
export const openDailySecret = (folder: string, disk: Disk) =>
  new SmallFile<string>(disk, path.join(folder, 'daily-secret'), {
    empty: '',
    parse: (text) => (text.trim().length < SECRET_LENGTH ? 'damaged' : { content: text.trim() }),
    print: (secret) => `${secret}\n`,
  });
