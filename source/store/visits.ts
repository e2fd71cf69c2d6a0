import path from 'node:path';
import * as z from 'zod/mini';
import { dateAt } from '../games/daily';
import { readJson } from './files';
import { type Disk, Writer } from './writer';

const DAY_MS = 24 * 60 * 60 * 1000;

const schema = z.object({ version: z.literal(1), visits: z.array(z.tuple([z.string(), z.iso.date()])) });

/** The day of each key's latest visit. One that is not listed counts as seen today, so a lost file costs nobody. */
export class Visits {
  readonly #disk: Disk;
  readonly #dates: Map<string, string>;
  readonly #writer: Writer;

  constructor(folder: string, disk: Disk) {
    const file = path.join(folder, 'visits.json');
    this.#disk = disk;
    this.#dates = new Map(schema.safeParse(readJson(file)).data?.visits);
    this.#writer = new Writer(disk, 'the visits', () =>
      disk.replace(file, JSON.stringify({ version: 1, visits: [...this.#dates] })),
    );
  }

  /** Whole days, not counting the day of the visit or today. */
  daysAway(id: string): number {
    const today = this.#today();
    return (Date.parse(today) - Date.parse(this.#dates.get(id) ?? today)) / DAY_MS - 1;
  }

  note(id: string) {
    if (this.#dates.get(id) === this.#today()) return;
    this.#dates.set(id, this.#today());
    void this.#writer.save();
  }

  /** Lists just these keys from now on. */
  async keepOnly(ids: ReadonlySet<string>) {
    const gone = [...this.#dates.keys()].filter((id) => !ids.has(id));
    const added = [...ids].filter((id) => !this.#dates.has(id));
    for (const id of gone) this.#dates.delete(id);
    for (const id of added) this.#dates.set(id, this.#today());
    if (gone.length + added.length > 0) await this.#writer.save();
  }

  #today() {
    return dateAt(this.#disk.clock.now());
  }
}
