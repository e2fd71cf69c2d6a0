import type { Changes } from '../base/changes';

/**
 * Tells onlookers of a change one at a time, with keys let in between. Each of them redraws a screen,
 * so telling 200 lobbies of a newcomer at once would stall every table for 400 ms.
 */
export class RedrawQueue {
  readonly #untold = new Set<Changes>();
  #isRunning = false;

  add(screens: Changes) {
    if (!screens.hasListeners) return;
    this.#untold.add(screens);
    if (this.#isRunning) return;
    this.#isRunning = true;
    setImmediate(() => this.#tellNext());
  }

  #tellNext() {
    const [next] = this.#untold;
    this.#isRunning = next !== undefined;
    if (!next) return;
    this.#untold.delete(next);
    setImmediate(() => this.#tellNext());
    next.announce();
  }
}
