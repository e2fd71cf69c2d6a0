/** Tells listeners that something changed. React can follow one with `useChanges`. */
export class Changes {
  readonly #listeners = new Set<() => void>();
  #count = 0;

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  readonly count = () => this.#count;

  announce() {
    this.#count++;
    for (const listener of [...this.#listeners]) listener();
  }
}
