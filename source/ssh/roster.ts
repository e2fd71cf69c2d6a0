import { createHash, randomUUID } from 'node:crypto';
import path from 'node:path';
import { Refusal } from '../games/refusal';
import { quoted } from '../games/words';
import { characters } from '../kit/text';
import { namesIn, tryTo } from '../store/files';
import { Preferences } from '../store/preferences';
import { checkName, MAX_NAME_LENGTH, nameKey } from '../table/names';
import type { SeatPlan } from '../table/seats';
import type { Identity } from './login';

export type Visitor = {
  /** What their seats are held by. */
  readonly holder: string;
  readonly isGuest: boolean;
  readonly preferences: Preferences;
  readonly name: string;
  rename(name: string): void;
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
  readonly #owners = new Map<string, string>();
  readonly #names = new Map<string, string>();

  constructor(folder: string) {
    this.#folder = folder;
    for (const file of namesIn(folder).filter((name) => name.endsWith('.json'))) {
      const { name } = new Preferences(path.join(folder, file)).current;
      if (name && !this.#owners.has(skeleton(name))) this.#assign(file, name);
    }
  }

  welcome({ userName, fingerprint }: Identity): Visitor {
    const holder = fingerprint ?? GUEST_HOLDER + randomUUID();
    const owner = fingerprint ? `${createHash('sha256').update(fingerprint).digest('hex')}.json` : holder;
    const preferences = new Preferences(fingerprint && path.join(this.#folder, owner));
    const mark = fingerprint ? '' : GUEST_MARK;
    const take = (name: string) => {
      this.#assign(owner, name);
      preferences.update({ name });
    };
    if (!this.#names.has(owner)) take(this.#firstFree(userName, mark));

    const names = this.#names;
    return {
      holder,
      preferences,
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
        take(name);
      },
      leave: () => void (fingerprint || this.#release(owner)),
    };
  }

  #firstFree(userName: string, mark: string): string {
    const shortened = characters(userName.slice(0, 100)).slice(0, MAX_NAME_LENGTH - GUEST_MARK.length);
    const isUsable = !tryTo(() => checkName(shortened.join(''))) && !isReserved(userName);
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
