import type { Changes } from '../kit/changes';
import type { Clock } from '../kit/clock';

/** About as long as a screen takes to draw, so that onlookers get at most half of the host's time. */
export const REST_MS = 5;

/**
 * Tells onlookers of a change one at a time, with keys let in between. Each of them redraws a screen,
 * so telling a full lobby at once would stall every table.
 */
export class RedrawQueue {
  readonly #clock: Clock;
  readonly #untold = new Set<Changes>();
  #isRunning = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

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
    // The drawing happens before the next immediate, and the rest is counted from there.
    setImmediate(() => this.#clock.after(REST_MS, () => this.#tellNext()));
    next.announce();
  }
}
