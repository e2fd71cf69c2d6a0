// Sentences that tell the player what to press. They take a key's name or a button's words from its binding.

import { capitalized } from '../../base/words';
import type { Window } from '../window';
import { type Binding, type Bound, buttonsOf } from './bindings';

type Hands = Pick<Window, 'isTouch'>;

/** As in "Press s", or for a finger "Tap Queue". A binding with no button is a tap on the thing itself. */
export function howTo(bound: Bound, { isTouch }: Hands): string {
  const [key = ''] = bound.binding.keys;
  if (!isTouch) return `Press ${key.length > 1 ? capitalized(key) : key}`;
  const [button] = buttonsOf([bound]);
  return `Tap ${button ? capitalized(button.label) : 'it'}`;
}

/** Words the invitation to use a binding, as in "Press s to queue." There is none unless the binding applies now. */
export type Offer = (binding: Binding<never>, aim: string) => string;

export const offering =
  (bindings: readonly Bound[], hands: Hands): Offer =>
  (binding, aim) => {
    const bound = bindings.find((other) => other.binding === binding && other.applies);
    return bound ? `${howTo(bound, hands)} to ${aim}.` : '';
  };
