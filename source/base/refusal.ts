/**
 * Something that was asked for cannot be done. The message names the cause, and is safe to show as it is.
 * Any other error is a fault.
 */
export class Refusal extends Error {}

/** Swallows a refusal in a `catch`, and throws any other error again. */
export function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}

/** The result of an action, or undefined if it is refused. */
export function unlessRefused<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    return ignoreRefusal(error);
  }
}

/** Says where a refusal comes from, as in "line 3: ...". A fault passes through unchanged. */
export const refusedAt = (place: string, error: unknown) =>
  error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;
