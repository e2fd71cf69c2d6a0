import { type ReactNode, useMemo, useState } from 'react';
import { Refusal } from '../../base/refusal';
import { type Action, FeedbackContext } from '../../kit/feedback';
import { useWindow } from '../../kit/window';
import { Releaser, Releases } from './releaser';

type Props = { readonly opening?: string; readonly children: ReactNode };

/** The one place where a refusal becomes a message. Any other error is a fault, and ends the window. */
export function FeedbackProvider({ opening, children }: Props) {
  const { input } = useWindow();
  const [message, show] = useState(opening);
  const [fault, setFault] = useState<{ readonly error: unknown }>();
  const [releases] = useState(() => new Releases());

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
      <Releaser releases={releases} />
    </FeedbackContext>
  );
}
