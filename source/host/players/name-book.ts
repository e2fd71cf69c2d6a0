import { Refusal, unlessRefused } from '../../base/refusal';
import { quoted } from '../../base/words';
import { characters } from '../../kit/paint/text';
import { COLON, checkName, MAX_NAME_LENGTH, nameKey } from '../../match/names';
import { isBlank, isReserved, looksOf } from './lookalikes';

export const GUEST_MARK = ' (guest)';

/** Refuses a name that nobody may take, even if it is free. */
function checkAllowed(name: string) {
  if (isBlank(name)) throw new Refusal('A name cannot be empty.');
  if (isReserved(name)) throw new Refusal('That name would pass for a CPU, a guest or the host.');
  if (COLON.test(name)) throw new Refusal('A name cannot have a colon, which ends a name in the chat.');
}

/** Who goes by which name on a host. No new name may pass for another player's. */
export class NameBook {
  readonly #names = new Map<string, string>();
  /** The players whose names have each look. Stored names may share one. */
  readonly #users = new Map<string, Set<string>>();

  get ids(): string[] {
    return [...this.#names.keys()];
  }

  nameOf(id: string): string | undefined {
    return this.#names.get(id);
  }

  idOf(name: string): string | undefined {
    return this.#usersOf(name).find((id) => nameKey(this.#names.get(id) ?? '') === nameKey(name));
  }

  /** Who is meant by a name that was read off a screen: its owner, or else all whose names look like it. */
  idsReadAs(name: string): string[] {
    const exact = this.idOf(name);
    return exact === undefined ? [...new Set(this.#usersOf(name))] : [exact];
  }

  /** Returns the name as it will be shown, with its mark. */
  check(id: string, given: string, mark: string): string {
    const name = checkName(checkName(given) + mark);
    // A stored name stays its player's, even if it could not be taken today.
    if (name === this.nameOf(id)) return name;
    checkAllowed(given);
    if (this.#usersOf(name).some((other) => other !== id))
      throw new Refusal(`Another player goes by ${quoted(name)}, or by a name too like it.`);
    return name;
  }

  /** The nearest that a newcomer can have to their SSH user name. */
  firstFree(userName: string, mark: string): string {
    // Normalizing can lengthen it, and there must be room left for a number and the mark.
    const start = userName.slice(0, 100).normalize('NFC').slice(0, 100);
    const shortened = characters(start).slice(0, MAX_NAME_LENGTH - GUEST_MARK.length);
    const wanted = unlessRefused(() => {
      const name = checkName(shortened.join(''));
      checkAllowed(name);
      return name;
    });
    const base = characters(wanted ?? 'player');
    for (let number = 1; ; number++) {
      const ending = `${number > 1 ? number : ''}${mark}`;
      const name = checkName(base.slice(0, MAX_NAME_LENGTH - ending.length).join('') + ending);
      if (this.#usersOf(name).length === 0) return name;
    }
  }

  assign(id: string, name: string) {
    this.release(id);
    this.#names.set(id, name);
    for (const look of looksOf(name)) this.#users.set(look, (this.#users.get(look) ?? new Set()).add(id));
  }

  release(id: string) {
    for (const look of looksOf(this.#names.get(id) ?? '')) {
      const users = this.#users.get(look);
      if (users?.delete(id) && users.size === 0) this.#users.delete(look);
    }
    this.#names.delete(id);
  }

  #usersOf(name: string): string[] {
    return looksOf(name).flatMap((look) => [...(this.#users.get(look) ?? [])]);
  }
}
