import { useState } from 'react';
import { type Binding, bind } from './bindings';
import type { Entry } from './entry-line';
import { EDITS, EMPTY_LINE, insert, type Line } from './line-editing';

export type Prompt = {
  readonly question: string;
  /** In characters. */
  readonly maxLength: number;
  /** Whether it is ready for another text after one, until it is left empty. */
  readonly staysOpen?: boolean;
  /** An action: if it refuses the text, the field stays open. */
  accept(text: string): unknown;
};

type Field = { done(): Promise<void>; cancel(): void; edit(change: (line: Line) => Line): void };

export const FIELD_KEYS: Binding<Field>[] = [
  {
    keys: ['enter'],
    label: 'done',
    about: 'Accept the text, or keep things as they are if it is empty',
    run: ({ done }) => done(),
  },
  { keys: ['esc'], label: 'cancel', about: 'Close the field', run: ({ cancel }) => cancel() },
  ...Object.entries(EDITS).map(
    ([about, edits]): Binding<Field> => ({
      keys: Object.keys(edits),
      about,
      run: ({ edit }, key) => edit((line) => edits[key]?.(line) ?? line),
    }),
  ),
];

/** A line of text that is typed above the footer. */
export function useTextField() {
  const [prompt, setPrompt] = useState<Prompt>();
  const [line, edit] = useState(EMPTY_LINE);
  const ask = (next?: Prompt) => {
    setPrompt(next);
    edit(EMPTY_LINE);
  };
  if (!prompt) return { ask };

  const text = line.before + line.after;
  const field: Field = {
    async done() {
      if (text !== '') await prompt.accept(text);
      ask(text !== '' && prompt.staysOpen ? prompt : undefined);
    },
    cancel: () => ask(),
    edit,
  };
  const entry: Entry = {
    question: prompt.question,
    line,
    insert: (more) => edit((current) => insert(current, more, prompt.maxLength)),
  };
  return { ask, open: { entry, bindings: bind(FIELD_KEYS, field) } };
}
