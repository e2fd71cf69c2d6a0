import * as z from 'zod/mini';
import { DEFAULT_SETTINGS, PALETTES, SPEEDS } from '../kit/settings';
import { checkName } from '../table/names';
import { readJsonIfSound, replaceFile, tryTo } from './files';

export const storedName = z.string().check(z.refine((text) => !tryTo(() => checkName(text))));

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
  setups: z.catch(z.record(z.string(), setupSchema), {}),
});

export type Remembered = z.infer<typeof schema>;

/** One player's settings and last set-ups. Without a file they last for this visit only. */
export class Preferences {
  readonly #file: string | undefined;
  #current: Remembered;
  /** What this visit has changed and the file does not hold yet. */
  #changed: Partial<Remembered> = {};

  constructor(file?: string) {
    this.#file = file;
    this.#current = this.#read() ?? schema.parse({});
  }

  get current(): Remembered {
    return this.#current;
  }

  /** Returns the cause if the change could not be written. It holds for this visit all the same. */
  update(change: Partial<Remembered>): string | undefined {
    // Reread first, to keep what another running copy has changed.
    this.#changed = { ...this.#changed, ...change };
    this.#current = { ...(this.#read() ?? this.#current), ...this.#changed };
    const file = this.#file;
    const cause = file && tryTo(() => replaceFile(file, `${JSON.stringify(this.#current, undefined, 2)}\n`));
    if (!cause) this.#changed = {};
    return cause;
  }

  #read(): Remembered | undefined {
    return schema.safeParse(this.#file && readJsonIfSound(this.#file)).data;
  }
}
