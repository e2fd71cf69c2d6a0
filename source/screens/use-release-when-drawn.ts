import { useEffect, useState, useSyncExternalStore } from 'react';
import { Changes } from '../kit/changes';

function newQueue() {
  const queue = {
    changes: new Changes(),
    waiting: [] as (() => void)[],
    count: 0,
    add(release: () => void) {
      queue.waiting.push(release);
      queue.count++;
      queue.changes.announce();
    },
  };
  return queue;
}

/**
 * Calls each `release` that it is given once the window is up to date. They wait in a store, because React draws
 * a store's change at once. State would wait for its scheduler, which gives all of a host's windows together
 * 5 ms in each turn of the event loop.
 */
export function useReleaseWhenDrawn(): (release: () => void) => void {
  const [queue] = useState(newQueue);
  const drawn = useSyncExternalStore(queue.changes.subscribe, () => queue.count);
  // This runs after the effects of the screens below, which are then ready for the next key.
  useEffect(() => {
    if (drawn === queue.count) for (const release of queue.waiting.splice(0)) release();
  }, [drawn, queue]);
  return queue.add;
}
