import path from 'node:path';
import * as z from 'zod/mini';
import { GAME_IDS } from '../games/registry';
import { readJsonIfSound, replaceFile, tryTo } from '../store/files';
import { hostingSchema } from '../store/format';
import { storedName } from '../store/preferences';
import type { Gathering } from './room';

const schema = z.object({
  version: z.literal(1),
  tables: z.array(
    z.extend(hostingSchema, {
      game: z.enum(GAME_IDS),
      seats: z.array(
        z.object({
          name: z.optional(storedName),
          cpu: z.optional(z.string()),
          holder: z.optional(z.string()),
        }),
      ),
      chosen: z.record(z.string(), z.optional(z.string())),
    }),
  ),
});

const fileIn = (folder: string) => path.join(folder, 'waiting.json');

/** Tables that wait for players have no record yet. They are kept here, so that their codes outlive a restart. */
export const readGatherings = (folder: string): Gathering[] =>
  schema.safeParse(readJsonIfSound(fileIn(folder))).data?.tables ?? [];

export const writeGatherings = (folder: string, tables: readonly Gathering[]) =>
  tryTo(() => replaceFile(fileIn(folder), JSON.stringify({ version: 1, tables })));
