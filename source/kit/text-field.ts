import type { Key } from 'ink';
import { useState } from 'react';
import { type Binding, bind } from './bindings';
import { characters } from './text';

export type Prompt = {
  readonly question: string;
  /** Throws to refuse the text, which leaves the field open. */
  accept(text: string): unknown;
};

type Field = { done(): Promise<void>; cancel(): void; erase(): void };

export const FIELD_KEYS: Binding<Field>[] = [
  {
    keys: ['enter'],
    label: 'done',
    about: 'Accept the text, or keep things as they are if it is empty',
    run: ({ done }) => done(),
  },
  { keys: ['backspace'], label: 'erase', about: 'Erase the last character', run: ({ erase }) => erase() },
  { keys: ['esc'], label: 'cancel', about: 'Close the field', run: ({ cancel }) => cancel() },
];

const MAX_LENGTH = 1000;
const SHOWN_LENGTH = 40;

/** A line of text typed above the footer. */
export function useTextField() {
  const [prompt, setPrompt] = useState<Prompt>();
  const [text, setText] = useState('');
  const ask = (next?: Prompt) => {
    setPrompt(next);
    setText('');
  };
  if (!prompt) return { ask };

  const typed = characters(text);
  const field: Field = {
    async done() {
      if (text !== '') await prompt.accept(text);
      ask();
    },
    cancel: () => ask(),
    erase: () => setText(typed.slice(0, -1).join('')),
  };
  const onInput = (input: string, key: Key) => {
    const isText = input !== '' && !key.ctrl && !key.meta && !/\p{Cc}|\p{Bidi_Control}/u.test(input);
    if (isText && text.length < MAX_LENGTH) setText(text + input);
    return isText;
  };
  const entry = `${prompt.question}: ${typed.length > SHOWN_LENGTH ? '…' : ''}${typed.slice(-SHOWN_LENGTH).join('')}█`;
  return { ask, open: { entry, onInput, bindings: bind(FIELD_KEYS, field) } };
}
