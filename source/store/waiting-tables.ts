import path from 'node:path';
import * as z from 'zod/mini';
import type { Chosen } from '../games/game';
import { GAME_IDS } from '../games/registry';
import type { Hosting } from '../table/record';
import type { SeatPlan } from '../table/seats';
import { readJson } from './files';
import { hostingSchema } from './format';
import { storedName } from './preferences';
import { type Disk, Writer } from './writer';

export type WaitingTable = Hosting & {
  readonly game: string;
  readonly seats: readonly SeatPlan[];
  readonly chosen: Chosen;
};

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

/** Tables that wait for players have no record yet. They are kept here, so that their codes outlive a restart. */
export class WaitingTables {
  readonly #tables: Map<string, WaitingTable>;
  readonly #writer: Writer;
  #saved = Promise.resolve();

  constructor(folder: string, disk: Disk) {
    const file = path.join(folder, 'waiting.json');
    const stored = schema.safeParse(readJson(file)).data?.tables ?? [];
    this.#tables = new Map(stored.map((table) => [table.code, table]));
    this.#writer = new Writer(disk, 'the waiting tables', () =>
      disk.replace(file, JSON.stringify({ version: 1, tables: this.all })),
    );
  }

  get all(): WaitingTable[] {
    return [...this.#tables.values()];
  }

  /** Resolves when every change so far has been written, or has failed to be. */
  get saved(): Promise<void> {
    return this.#saved;
  }

  set(table: WaitingTable) {
    this.#tables.set(table.code, table);
    this.#saved = this.#writer.save();
  }

  delete(code: string) {
    if (this.#tables.delete(code)) this.#saved = this.#writer.save();
  }
}
