import { createHash, randomUUID } from 'node:crypto';
import path from 'node:path';
import { Refusal, unlessRefused } from '../games/refusal';
import { quoted } from '../games/words';
import { characters } from '../kit/text';
import { ignoreFileFault } from '../store/faults';
import { namesIn } from '../store/files';
import { Preferences, readPreferences } from '../store/preferences';
import type { Disk } from '../store/writer';
import { checkName, MAX_NAME_LENGTH, nameKey } from '../table/names';
import type { SeatPlan } from '../table/seats';

export type Identity = {
  readonly userName: string;
  /** A guest has none. */
  readonly fingerprint?: string;
};

export type Player = {
  /** What their seats are held by. */
  readonly holder: string;
  readonly isGuest: boolean;
  readonly preferences: Preferences;
  /** Where their progress and practice are kept. A guest has none. */
  readonly studyFolder: string | undefined;
  readonly name: string;
  /** The new name holds at once. The promise is that of storing it. */
  rename(name: string): Promise<void>;
  leave(): void;
};

const GUEST_MARK = ' (guest)';
const GUEST_HOLDER = 'guest:';

export const isGuestSeat = ({ holder }: SeatPlan) => holder?.startsWith(GUEST_HOLDER) === true;

export const hasKeyHolder = (seats: readonly SeatPlan[]) =>
  seats.some((seat) => seat.holder && !isGuestSeat(seat));

/** Cyrillic, Greek and Latin letters and digits that pass for one another. */
const [LOOKALIKES, LIKENESSES] = ['авекмнорстухѕіјԁαβεικμνορτυχ01i|', 'abekmhopctyxsljdabelkmnoptyxolll'];

const skeleton = (name: string) =>
  [...nameKey(name).replaceAll(' ', '')]
    .map((letter) => LIKENESSES[LOOKALIKES.indexOf(letter)] ?? letter)
    .join('');

const isReserved = (name: string) => /^cpu|\(guest\)/.test(skeleton(name));

/** Who goes by which name. A key keeps its name between visits, and a guest's is marked as a guest's. */
export class Roster {
  readonly #folder: string;
  readonly #disk: Disk;
  readonly #owners = new Map<string, string>();
  readonly #names = new Map<string, string>();
  /** A player's connections share one set of preferences, so that none of them has stale ones. */
  readonly #present = new Map<string, { readonly preferences: Preferences; connections: number }>();

  constructor(folder: string, disk: Disk) {
    this.#disk = disk;
    this.#folder = folder;
    for (const file of namesIn(folder).filter((name) => name.endsWith('.json'))) {
      const name = readPreferences(path.join(folder, file))?.name;
      if (name && !this.#owners.has(skeleton(name))) this.#assign(file, name);
    }
  }

  welcome({ userName, fingerprint }: Identity): Player {
    const holder = fingerprint ?? GUEST_HOLDER + randomUUID();
    const owner = fingerprint ? `${createHash('sha256').update(fingerprint).digest('hex')}.json` : holder;
    const file = fingerprint && path.join(this.#folder, owner);
    const presence = this.#present.get(owner) ?? {
      preferences: new Preferences(this.#disk, file),
      connections: 0,
    };
    this.#present.set(owner, presence);
    presence.connections++;
    const { preferences } = presence;
    const mark = fingerprint ? '' : GUEST_MARK;
    const take = (name: string) => {
      this.#assign(owner, name);
      return preferences.update({ name });
    };
    // A write that fails is logged and tried again, and is no reason to keep the player out.
    if (!this.#names.has(owner)) take(this.#firstFree(userName, mark)).catch(ignoreFileFault);

    const names = this.#names;
    return {
      holder,
      preferences,
      studyFolder: file?.replace(/\.json$/, ''),
      isGuest: !fingerprint,
      get name() {
        return names.get(owner) ?? '';
      },
      rename: (given) => {
        const name = checkName(checkName(given) + mark);
        if (isReserved(given)) throw new Refusal('That name would pass for a CPU or a guest.');
        if ((this.#owners.get(skeleton(name)) ?? owner) !== owner) {
          throw new Refusal(`Another player goes by ${quoted(name)}, or by a name too like it.`);
        }
        return take(name);
      },
      leave: () => {
        // A write that is still being retried would undo what their next visit changes.
        if (--presence.connections === 0 && !preferences.isBehind) this.#present.delete(owner);
        if (!fingerprint) this.#release(owner);
      },
    };
  }

  #firstFree(userName: string, mark: string): string {
    const shortened = characters(userName.slice(0, 100)).slice(0, MAX_NAME_LENGTH - GUEST_MARK.length);
    const isUsable = unlessRefused(() => checkName(shortened.join(''))) && !isReserved(userName);
    const base = isUsable ? shortened : [...'player'];
    for (let number = 1; ; number++) {
      const ending = `${number > 1 ? number : ''}${mark}`;
      const name = checkName(base.slice(0, MAX_NAME_LENGTH - ending.length).join('') + ending);
      if (!this.#owners.has(skeleton(name))) return name;
    }
  }

  #assign(owner: string, name: string) {
    this.#release(owner);
    this.#owners.set(skeleton(name), owner);
    this.#names.set(owner, name);
  }

  #release(owner: string) {
    this.#owners.delete(skeleton(this.#names.get(owner) ?? ''));
    this.#names.delete(owner);
  }
}
