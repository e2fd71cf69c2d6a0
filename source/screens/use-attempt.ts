import { useState } from 'react';
import { Refusal } from '../games/refusal';

/** Turns a refusal into a message for the screen. Any other error is a fault, and is thrown on. */
export function useAttempt(opening?: string) {
  const [problem, setProblem] = useState(opening);
  const attempt = (action: () => void): boolean => {
    try {
      action();
      setProblem(undefined);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setProblem(error.message);
      return false;
    }
  };
  return { problem, attempt };
}
