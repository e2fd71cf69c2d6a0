import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { Changes } from '../../base/changes';
import { Refusal } from '../../base/refusal';
import { type Action, FeedbackContext } from '../../kit/feedback';
import { useWindow } from '../../kit/window';

/**
 * Holds on the keyboard that may end once the window is up to date. They wait in a store, because React draws
 * a store's change at once. State would wait for its scheduler, which gives all of a host's windows together
 * 5 ms in each turn of the event loop.
 */
export class FinishedActions {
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
export function KeyboardFreer({ releases }: { readonly releases: FinishedActions }) {
  const drawn = useSyncExternalStore(releases.changes.subscribe, () => releases.added);
  useEffect(() => {
    if (drawn === releases.added) releases.runAll();
  }, [drawn, releases]);
  return null;
}

type Props = { readonly opening?: string; readonly children: ReactNode };

/** The one place where a refusal becomes a message. Any other error is a fault, and ends the window. */
export function FeedbackProvider({ opening, children }: Props) {
  const { input } = useWindow();
  const [message, show] = useState(opening);
  const [fault, setFault] = useState<{ readonly error: unknown }>();
  const [releases] = useState(() => new FinishedActions());

  const feedback = useMemo(() => {
    const follow = (outcome: Promise<unknown>) => {
      const release = input.hold();
      void outcome
        .catch((error) => (error instanceof Refusal ? show(error.message) : setFault({ error })))
        .then(() => releases.add(release));
    };
    const attempt = (action: Action) => {
      try {
        const outcome = action();
        if (outcome instanceof Promise) follow(outcome);
      } catch (error) {
        follow(Promise.reject(error));
      }
    };
    return { message, show, attempt };
  }, [message, input, releases]);

  if (fault) throw fault.error;
  return (
    <FeedbackContext value={feedback}>
      {children}
      <KeyboardFreer releases={releases} />
    </FeedbackContext>
  );
}
