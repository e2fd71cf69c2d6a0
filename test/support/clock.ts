export const DAY = 24 * 60 * 60 * 1000;

/** How long a test waits for a condition. Vitest's own second would test the machine's speed. */
export const PATIENCE_MS = 30_000;

/** Time that passes only when a test says so. Timers of no length run as soon as they can. */
export class ManualClock {
  #now = Date.UTC(2026, 2, 14, 9, 26);
  /** How far the time of day is off. */
  #error = 0;
  #timers = new Set();
  #immediates = new Set();
  #shortest;

  /** Timers of less than `shortest` milliseconds count as having no length. */
  constructor(shortest = 1) {
    this.#shortest = shortest;
  }

  get isBusy() {
    return this.#immediates.size > 0;
  }

  now() {
    return this.#now + this.#error;
  }

  elapsed() {
    return this.#now;
  }

  /** Sets the time of day forward or back, as a correction does. No time passes. */
  shift(milliseconds) {
    this.#error += milliseconds;
  }

  get pending() {
    return this.#timers.size;
  }

  after(milliseconds, action) {
    if (milliseconds < this.#shortest) {
      const immediate = setImmediate(() => this.#immediates.delete(immediate) && action());
      this.#immediates.add(immediate);
      return () => this.#immediates.delete(immediate);
    }
    const timer = { due: this.#now + milliseconds, action };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  advance(milliseconds) {
    this.#now += milliseconds;
    for (const timer of [...this.#timers].sort((one, other) => one.due - other.due)) {
      if (timer.due <= this.#now && this.#timers.delete(timer)) timer.action();
    }
  }
}
