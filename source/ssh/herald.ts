import type { Changes } from '../kit/changes';

/**
 * Tells onlookers of a change one at a time, with keys let in between. Each of them redraws a screen,
 * so telling a full lobby at once would stall every table.
 */
export class Herald {
  readonly #untold = new Set<Changes>();

  tell(onlooker: Changes) {
    if (this.#untold.size === 0) setImmediate(() => this.#tellNext());
    this.#untold.add(onlooker);
  }

  #tellNext() {
    const [next] = this.#untold;
    if (!next) return;
    this.#untold.delete(next);
    if (this.#untold.size > 0) setImmediate(() => this.#tellNext());
    next.announce();
  }
}
