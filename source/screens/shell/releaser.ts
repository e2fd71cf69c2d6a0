import { useEffect, useSyncExternalStore } from 'react';
import { Changes } from '../../base/changes';

/**
 * Holds on the keyboard that may end once the window is up to date. They wait in a store, because React draws
 * a store's change at once. State would wait for its scheduler, which gives all of a host's windows together
 * 5 ms in each turn of the event loop.
 */
export class Releases {
  readonly changes = new Changes();
  readonly #waiting: (() => void)[] = [];
  added = 0;

  add(release: () => void) {
    this.#waiting.push(release);
    this.added++;
    this.changes.announce();
  }

  runAll() {
    for (const release of this.#waiting.splice(0)) release();
  }
}

/** It stands after the screens, so that their effects have run and they are ready for the next key. */
export function Releaser({ releases }: { readonly releases: Releases }) {
  const drawn = useSyncExternalStore(releases.changes.subscribe, () => releases.added);
  useEffect(() => {
    if (drawn === releases.added) releases.runAll();
  }, [drawn, releases]);
  return null;
}
