import { createContext, use } from 'react';

/** What a key or a menu item does. It may be refused, by throwing, and it may take time, by returning a promise. */
export type Action = () => unknown;

type Feedback = {
  /** The answer to the last key, such as a refusal. */
  readonly message: string | undefined;
  show(message: string | undefined): void;
  /** Runs an action, and shows its refusal. Further keys wait until its outcome has been drawn. */
  attempt(action: Action): void;
};

export const FeedbackContext = createContext<Feedback | undefined>(undefined);

export function useFeedback(): Feedback {
  const feedback = use(FeedbackContext);
  if (!feedback) throw new Error('A screen was drawn outside the app');
  return feedback;
}
