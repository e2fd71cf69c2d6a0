/** Tells listeners that something changed. */
export class Changes {
  readonly #listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  next(): Promise<void> {
    return new Promise((resolve) => {
      const unsubscribe = this.subscribe(() => resolve(unsubscribe()));
    });
  }

  announce() {
    for (const listener of [...this.#listeners]) listener();
  }
}

/** Something that changes by itself, which a screen can follow. */
export interface Source<State> {
  state(): State;
  subscribe(listener: () => void): () => void;
}

export const unchanging = <State>(state: State): Source<State> => ({
  state: () => state,
  subscribe: () => () => {},
});
