import { useEffect, useState } from 'react';

type Settled<T> = { readonly ask: unknown; readonly answer?: T; readonly failure?: { error: unknown } };

/**
 * The answer to a slow question, or undefined while it is awaited. The question is asked again
 * whenever `ask` is another function, so callers memoize it.
 */
export function useAnswer<T>(ask: (() => Promise<T>) | undefined): T | undefined {
  const [settled, setSettled] = useState<Settled<T>>();
  useEffect(() => {
    let isWanted = true;
    ask?.().then(
      (answer) => isWanted && setSettled({ ask, answer }),
      (error: unknown) => isWanted && setSettled({ ask, failure: { error } }),
    );
    return () => {
      isWanted = false;
    };
  }, [ask]);
  if (settled?.failure) throw settled.failure.error;
  return settled?.ask === ask ? settled?.answer : undefined;
}

/** State that belongs to one subject, such as a turn, and is gone when the subject changes. */
export function useStateFor<T>(subject: unknown): [T | undefined, (value: T | undefined) => void] {
  const [held, setHeld] = useState<{ readonly subject: unknown; readonly value: T | undefined }>();
  return [held?.subject === subject ? held?.value : undefined, (value) => setHeld({ subject, value })];
}
