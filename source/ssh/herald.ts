import type { Changes } from '../kit/changes';

/** About as long as a screen takes to draw, so that onlookers get at most half of the host's time. */
const REST_MS = 5;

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
    // The drawing happens before the next immediate, and the rest is counted from there.
    if (this.#untold.size > 0) setImmediate(() => setTimeout(() => this.#tellNext(), REST_MS));
    next.announce();
  }
}
