/** Time that passes only when a test says so. Timers of no length run as soon as they can. */
export class ManualClock {
  #now = Date.UTC(2026, 2, 14, 9, 26);
  #timers = new Set();

  now() {
    return this.#now;
  }

  get pending() {
    return this.#timers.size;
  }

  after(milliseconds, action) {
    if (milliseconds === 0) {
      const immediate = setImmediate(action);
      return () => clearImmediate(immediate);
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
