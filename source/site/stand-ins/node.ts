// Stands in for each of Node's modules that Ink and its packages import. They use only this much of them here,
// because Terminal hands Ink its own input and output.

export { dequal as isDeepStrictEqual } from 'dequal/lite';

type Listener = (...values: unknown[]) => void;

/** Ink passes keys to its hooks through one of these. */
export class EventEmitter {
  readonly #listeners = new Map<string, readonly Listener[]>();

  on(name: string, listener: Listener) {
    this.#listeners.set(name, [...this.#of(name), listener]);
  }

  removeListener(name: string, listener: Listener) {
    this.#listeners.set(
      name,
      this.#of(name).filter((other) => other !== listener),
    );
  }

  off(name: string, listener: Listener) {
    this.removeListener(name, listener);
  }

  emit(name: string, ...values: unknown[]) {
    for (const listener of this.#of(name)) listener(...values);
  }

  listenerCount(name: string) {
    return this.#of(name).length;
  }

  setMaxListeners() {}

  #of(name: string) {
    return this.#listeners.get(name) ?? [];
  }
}

export class Stream {}

export const types = { isNativeError: (error: unknown) => error instanceof Error };

export const env = {};

/** As `process`. */
export default { env, platform: 'browser' };
