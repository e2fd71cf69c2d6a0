import path from 'node:path';
import * as z from 'zod/mini';
import { Refusal, unlessRefused } from '../games/refusal';
import { DEFAULT_SETTINGS, DICE_KEY_STYLES, PALETTES, SPEEDS } from '../kit/settings';
import { checkName } from '../table/names';
import { ignoreFileFault, recover } from './faults';
import { readJson } from './files';
import { type Disk, Writer } from './writer';

export const storedName = z
  .string()
  .check(z.refine((text) => unlessRefused(() => checkName(text)) !== undefined));

const setupSchema = z.object({
  chairs: z.readonly(z.array(z.object({ kind: z.string(), name: z.optional(storedName) }))),
  chosen: z.record(z.string(), z.optional(z.string())),
});

/** A field that is missing or damaged falls back by itself, and costs the others nothing. */
const schema = z.object({
  version: z.catch(z.literal(1), 1),
  name: z.catch(z.optional(storedName), undefined),
  palette: z.catch(z.enum(PALETTES), DEFAULT_SETTINGS.palette),
  ascii: z.catch(z.boolean(), DEFAULT_SETTINGS.ascii),
  screenReader: z.catch(z.boolean(), DEFAULT_SETTINGS.screenReader),
  speed: z.catch(z.enum(SPEEDS), DEFAULT_SETTINGS.speed),
  mouse: z.catch(z.boolean(), DEFAULT_SETTINGS.mouse),
  diceKeys: z.catch(z.enum(DICE_KEY_STYLES), DEFAULT_SETTINGS.diceKeys),
  tutor: z.catch(z.boolean(), DEFAULT_SETTINGS.tutor),
  winChance: z.catch(z.boolean(), DEFAULT_SETTINGS.winChance),
  lessonOffered: z.catch(z.boolean(), false),
  /** On a host: the ids of the players whose chat is not shown. */
  muted: z.catch(z.array(z.string()), []),
  setups: z.catch(z.record(z.string(), setupSchema), {}),
});

export type Remembered = z.infer<typeof schema>;

/** A file that cannot be read does not keep anyone from playing. The first change reports it. */
export function readPreferences(file: string): Remembered | undefined {
  return recover(() => schema.safeParse(readJson(file)).data, ignoreFileFault);
}

/** One player's settings and last set-ups. Without a file they last for this visit only. */
export class Preferences {
  readonly #writer: Writer | undefined;
  #current: Remembered;
  /** What this visit has changed and the file does not hold yet. */
  #changed: Partial<Remembered> = {};

  constructor(disk: Disk, file?: string) {
    this.#current = (file && readPreferences(file)) || schema.parse({});
    if (file)
      this.#writer = new Writer(disk, `the preferences ${path.basename(file)}`, () =>
        this.#write(disk, file),
      );
  }

  get current(): Remembered {
    return this.#current;
  }

  get isBehind(): boolean {
    return this.#writer?.isBehind ?? false;
  }

  /** The change holds for this visit at once. It is refused afterward if it could not be written. */
  async update(change: Partial<Remembered>) {
    this.#changed = { ...this.#changed, ...change };
    this.#current = { ...this.#current, ...change };
    await this.#writer?.save();
    if (this.#writer?.cause) throw new Refusal(`Not remembered: ${this.#writer.cause}.`);
  }

  async #write(disk: Disk, file: string) {
    const changed = this.#changed;
    // Reread first, to keep what another running copy has changed.
    this.#current = { ...(schema.safeParse(readJson(file)).data ?? this.#current), ...changed };
    await disk.replace(file, `${JSON.stringify(this.#current, undefined, 2)}\n`);
    if (this.#changed === changed) this.#changed = {};
  }
}
