/**
 * Something that was asked for cannot be done. The message names the cause, and is safe to show as it is.
 * Any other error is a fault.
 */
export class Refusal extends Error {}

/** The result of an action, or undefined if it is refused. */
export function unlessRefused<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Says where a refusal comes from, as in "line 3: ...". A fault passes through unchanged. */
export const refusedAt = (place: string, error: unknown) =>
  error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;
