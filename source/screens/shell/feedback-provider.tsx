import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Refusal } from '../../base/refusal';
import { type Action, FeedbackContext } from '../../kit/feedback';
import { useWindow } from '../../kit/window';

type Props = { readonly opening?: string; readonly children: ReactNode };

/** The one place where a refusal becomes a message. Any other error is a fault, and ends the window. */
export function FeedbackProvider({ opening, children }: Props) {
  const { input } = useWindow();
  const [message, show] = useState(opening);
  const [fault, setFault] = useState<{ readonly error: unknown }>();
  // Keys wait while an action runs. This effect runs after the screens' own, so they are ready for the next key.
  const [finished, setFinished] = useState<{ readonly freeKeys: () => void }[]>([]);
  useEffect(() => {
    for (const { freeKeys } of finished.splice(0)) freeKeys();
  }, [finished]);

  const feedback = useMemo(() => {
    const follow = (outcome: Promise<unknown>) => {
      const freeKeys = input.hold();
      void outcome
        .catch((error) => (error instanceof Refusal ? show(error.message) : setFault({ error })))
        .then(() => setFinished((others) => [...others, { freeKeys }]));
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
