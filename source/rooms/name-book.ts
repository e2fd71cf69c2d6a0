import { Refusal, unlessRefused } from '../games/refusal';
import { quoted } from '../games/words';
import { characters } from '../kit/text';
import { checkName, MAX_NAME_LENGTH, nameKey } from '../table/names';
import { isBlank, isReserved, looksOf } from './lookalikes';

export const GUEST_MARK = ' (guest)';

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

  /** Returns the name as it will be shown, with its mark. */
  check(id: string, given: string, mark: string): string {
    const name = checkName(checkName(given) + mark);
    if (isBlank(given)) throw new Refusal('A name cannot be empty.');
    if (isReserved(given)) throw new Refusal('That name would pass for a CPU, a guest or the host.');
    if (this.#usersOf(name).some((other) => other !== id))
      throw new Refusal(`Another player goes by ${quoted(name)}, or by a name too like it.`);
    return name;
  }

  /** The nearest that a newcomer can have to their SSH user name. */
  firstFree(userName: string, mark: string): string {
    const shortened = characters(userName.slice(0, 100)).slice(0, MAX_NAME_LENGTH - GUEST_MARK.length);
    const wanted = unlessRefused(() => checkName(shortened.join('')));
    const base = wanted && !isBlank(wanted) && !isReserved(wanted) ? characters(wanted) : [...'player'];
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
