import * as z from 'zod/mini';
import { checkName } from '../base/names';
import { unlessRefused } from '../base/refusal';
import { ALERTS, DEFAULT_SETTINGS, DICE_KEY_STYLES, PALETTE_NAMES, SPEEDS } from '../base/settings';
import type { Disk } from './disk';
import { jsonFormat, SmallFile } from './small-file';

export const storedName = z
  .string()
  .check(z.refine((text) => unlessRefused(() => checkName(text)) !== undefined));

const setupSchema = z.object({
  chairs: z.readonly(z.array(z.object({ kind: z.string(), name: z.optional(storedName) }))),
  chosen: z.record(z.string(), z.optional(z.string())),
});

const placeSchema = z.object({
  address: z.string(),
  port: z.int(),
  webPort: z.int(),
  /** Whether friends come through the tunnel, whose address is kept either way. */
  isElsewhere: z.optional(z.boolean()),
  tunnel: z.optional(z.string()),
});

/** A field that is missing or not understood falls back by itself, and costs the others nothing. */
const schema = z.object({
  name: z.catch(z.optional(storedName), undefined),
  palette: z.catch(z.enum(PALETTE_NAMES), DEFAULT_SETTINGS.palette),
  ascii: z.catch(z.boolean(), DEFAULT_SETTINGS.ascii),
  screenReader: z.catch(z.boolean(), DEFAULT_SETTINGS.screenReader),
  speed: z.catch(z.enum(SPEEDS), DEFAULT_SETTINGS.speed),
  mouse: z.catch(z.boolean(), DEFAULT_SETTINGS.mouse),
  diceKeys: z.catch(z.enum(DICE_KEY_STYLES), DEFAULT_SETTINGS.diceKeys),
  tutor: z.catch(z.boolean(), DEFAULT_SETTINGS.tutor),
  winChance: z.catch(z.boolean(), DEFAULT_SETTINGS.winChance),
  alerts: z.catch(z.enum(ALERTS), DEFAULT_SETTINGS.alerts),
  nameAsked: z.catch(z.boolean(), false),
  lessonOffered: z.catch(z.boolean(), false),
  /** In a browser alone: whether they have seen the ways to keep their games safe. */
  keepingOffered: z.catch(z.boolean(), false),
  /** On a host: the ids of the players whose chat is not shown. */
  muted: z.catch(z.array(z.string()), []),
  /** On a host: whether they are asked when someone types a name that is taken. */
  takesClaims: z.catch(z.boolean(), true),
  /** At home: where "Play with friends" last listened, so that its links stay the same. */
  hosting: z.catch(z.optional(placeSchema), undefined),
  setups: z.catch(z.record(z.string(), z.catch(z.optional(setupSchema), undefined)), {}),
});

export type Remembered = z.infer<typeof schema>;

/** The fields are stored as they were found, so that one which only a newer Tenfold understands is kept. */
const FORMAT = jsonFormat(
  z.looseObject({
    address: z.catch(z.optional(z.string()), undefined),
    holder: z.catch(z.optional(z.string()), undefined),
    setups: z.catch(z.optional(z.looseObject({})), undefined),
    /** By game, how much of its log was seen. It is read only for a table whose own file does not say. */
    seen: z.catch(z.optional(z.record(z.string(), z.union([z.int(), z.literal('result')]))), undefined),
  }),
  {},
);

/** These would be wrong on another device. */
const OF_THIS_PLACE = ['hosting', 'keepingOffered', 'muted', 'takesClaims'];

/** Those of some stored fields that go with a player to another device. A field that was never set stays out. */
export const portablePreferences = (stored: object): Partial<Remembered> =>
  Object.fromEntries(
    Object.entries(schema.parse(stored)).filter(([name]) => name in stored && !OF_THIS_PLACE.includes(name)),
  );

/** One player's settings and last set-ups. Without a file they last for this visit only. */
export class Preferences {
  readonly file: SmallFile<typeof FORMAT.empty>;
  #parsed: { readonly from: object; readonly current: Remembered } | undefined;

  constructor(disk: Disk, file?: string) {
    this.file = new SmallFile(disk, file, FORMAT);
  }

  /** It is the same object until something changes. */
  get current(): Remembered {
    const { content } = this.file;
    if (this.#parsed?.from !== content) this.#parsed = { from: content, current: schema.parse(content) };
    return this.#parsed.current;
  }

  /** On a host, where the player last logged in from. No screen is given it. */
  get address(): string | undefined {
    return this.file.content.address;
  }

  /** Takes only what has never been set here. */
  fillIn(others: Partial<Remembered>) {
    return this.file.update((stored) => ({
      ...others,
      ...stored,
      setups: { ...others.setups, ...stored.setups },
    }));
  }

  /** `setups` names only the games whose set-up has changed. */
  update(change: Partial<Remembered & { address: string; holder: string }>) {
    return this.file.update((stored) => ({
      ...stored,
      ...change,
      setups: { ...stored.setups, ...change.setups },
    }));
  }
}
