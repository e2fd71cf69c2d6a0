import { useLayoutEffect, useState } from 'react';
import { Lines } from '../lines';
import { characters, clip, widthOf } from '../paint/text';
import { useWindow } from '../window';
import { type Binding, bind } from './bindings';
import { EDITS, type EditedLine, EMPTY_LINE, insert } from './line-editing';

/** A line that is being typed. */
export type Entry = { readonly question: string; readonly line: EditedLine; insert(text: string): void };

/** The end of a text, as much of it as fits. */
function tail(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let room = width - 1;
  const fitting = characters(text).findLastIndex((character) => {
    room -= widthOf(character);
    return room < 0;
  });
  return `…${characters(text)
    .slice(fitting + 1)
    .join('')}`;
}

/** Draws a text field on this row of the window, with the terminal's own cursor in it. */
export function EntryLine({
  entry: { question, line },
  row,
}: {
  readonly entry: Entry;
  readonly row: number;
}) {
  const { size, theme, placeCursor } = useWindow();
  const label = ` ${question}: `;
  const room = size.width - widthOf(label) - 1;
  const before = tail(line.before, room - Math.min(widthOf(line.after), Math.floor(room / 3)));
  const x = widthOf(label + before);
  useLayoutEffect(() => void placeCursor({ x, y: row }), [placeCursor, x, row]);
  useLayoutEffect(() => () => placeCursor(undefined), [placeCursor]);
  return (
    <Lines
      width={size.width}
      lines={[theme.heading(label) + before + clip(line.after, size.width - x - 1)]}
    />
  );
}

export type Prompt = {
  readonly question: string;
  /** In characters. */
  readonly maxLength: number;
  /** Whether it is ready for another text after one, until it is left empty. */
  readonly staysOpen?: boolean;
  /** An action: if it refuses the text, the field stays open. */
  accept(text: string): unknown;
};

type Field = { done(): Promise<void>; cancel(): void; edit(change: (line: EditedLine) => EditedLine): void };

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
