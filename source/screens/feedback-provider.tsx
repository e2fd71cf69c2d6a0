import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Refusal } from '../games/refusal';
import { type Action, FeedbackContext } from '../kit/feedback';
import { useWindow } from '../kit/window';

type Props = { readonly opening?: string; readonly children: ReactNode };

/** The one place where a refusal becomes a message. Any other error is a fault, and ends the window. */
export function FeedbackProvider({ opening, children }: Props) {
  const { input } = useWindow();
  const [message, show] = useState(opening);
  const [fault, setFault] = useState<{ readonly error: unknown }>();
  const [finished, setFinished] = useState<readonly (() => void)[]>([]);
  const released = useRef(finished);
  // An effect up here runs after those of the screens, which are then ready for the next key.
  useEffect(() => {
    for (const release of finished) release();
    released.current = finished;
  }, [finished]);

  const feedback = useMemo(() => {
    const follow = (outcome: Promise<unknown>) => {
      const release = input.hold();
      void outcome
        .catch((error) => (error instanceof Refusal ? show(error.message) : setFault({ error })))
        .then(() =>
          setFinished((all) => [...all.filter((other) => !released.current.includes(other)), release]),
        );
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
  }, [message, input]);

  if (fault) throw fault.error;
  return <FeedbackContext value={feedback}>{children}</FeedbackContext>;
}
