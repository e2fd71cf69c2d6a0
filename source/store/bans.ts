import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { Refusal } from '../games/refusal';
import { printable } from '../games/words';
import { readJson } from './files';
import { type Disk, Writer } from './writer';

/** It holds a key, by its player's `id`, or else an `address`. */
const banSchema = z.object({
  name: z.string(),
  id: z.optional(z.string()),
  address: z.optional(z.string()),
  since: z.string(),
});

export type Ban = z.infer<typeof banSchema>;

const schema = z.object({ version: z.literal(1), bans: z.array(banSchema) });

/** Whom the operator keeps out of a host. */
export class Bans {
  readonly #writer: Writer;
  #bans: readonly Ban[];

  /** A damaged file is refused: passing over it would let everyone back in. */
  constructor(folder: string, disk: Disk) {
    const file = path.join(folder, 'bans.json');
    const bans = fs.existsSync(file) ? schema.safeParse(readJson(file)).data?.bans : [];
    if (!bans)
      throw new Refusal(`${printable(file)}: it is damaged. Restore it, or delete it to lift every ban.`);
    this.#bans = bans;
    this.#writer = new Writer(disk, 'the bans', () =>
      disk.replace(file, `${JSON.stringify({ version: 1, bans: this.#bans }, undefined, 2)}\n`),
    );
  }

  get all(): readonly Ban[] {
    return this.#bans;
  }

  /** The change holds at once. It is refused afterward if it could not be written. */
  async replace(bans: readonly Ban[]) {
    this.#bans = bans;
    await this.#writer.save();
    const { cause } = this.#writer;
    if (cause) throw new Refusal(`That holds for now, but is not saved yet: ${cause}.`);
  }
}
