import { useInput } from 'ink';
import { useEffect, useEffectEvent } from 'react';
import { useFeedback } from '../feedback';
import { type Paste, type Pointer, useWindow } from '../window';
import { type Bound, keyName } from './bindings';
import type { Entry } from './text-field';

export type KeyHandlers = {
  /** Of two that apply to one key, the earlier wins. */
  readonly bindings: readonly Bound[];
  /** An open text field, which takes all text. */
  readonly entry?: Entry;
  /** While a question is open, its keys are the only ones. */
  readonly isAsking?: boolean;
  /** While an animation runs, any key ends it, and then does what it always does. */
  readonly skip?: () => void;
};

/** For a key that types something and does nothing. */
function whyNot(typed: string, isBound: boolean): string {
  if (isBound) return `"${typed}" does nothing just now. ? lists the keys.`;
  const shown = /[\p{L}\p{N}\p{P}\p{S}]/u.test(typed) ? `"${typed}"` : 'That key';
  return typed > '~'
    ? `${shown} does nothing. Is the layout Latin?`
    : `${shown} does nothing. ? lists the keys.`;
}

/** Sends keys to their bindings, and text to the field. A paste goes to the field or nowhere. */
export function useKeys({ bindings, entry, isAsking, skip }: KeyHandlers) {
  const { input } = useWindow();
  const { message, show, attempt } = useFeedback();

  useInput((typed, key) => {
    // React would keep even an update that changes nothing, until the next that does.
    if (message !== undefined) show(undefined);
    skip?.();
    const isText = typed !== '' && !key.ctrl && !key.meta && !/\p{Cc}/u.test(typed);
    if (entry && isText) return entry.insert(typed);
    const name = keyName(typed, key);
    const bound = bindings.filter(({ binding }) => binding.keys.includes(name));
    const chosen = bound.find(({ applies }) => applies);
    if (chosen) attempt(() => chosen.binding.run?.(chosen.context, name));
    else if (isAsking && !entry) show('Press y for yes, or n for no.');
    else if (isText && !skip) show(whyNot(name === 'space' ? 'Space' : typed, bound.length > 0));
    else if (name === 'enter' && bound.length > 0 && !skip) show(whyNot('Enter', true));
  });

  const onEvent = useEffectEvent((event: Pointer | Paste) => {
    if (event.type === 'click') skip?.();
    if (event.type !== 'paste') return;
    attempt(async () => {
      show(entry ? undefined : 'Pasted text is ignored here.');
      entry?.insert(event.text.trim());
    });
  });
  useEffect(() => input.listen(onEvent), [input]);
}
