import { useLayoutEffect, useState } from 'react';
import { MAX_TEXT_UNITS, type PageField } from '../../base/page';
import { Refusal } from '../../base/refusal';
import { Lines } from '../lines';
import { characters, clip, widthOf } from '../paint/text';
import { useWindow } from '../window';
import { type Binding, bind } from './bindings';

/** A line of text, split at its cursor. */
type EditedLine = { readonly before: string; readonly after: string };

const EMPTY_LINE: EditedLine = { before: '', after: '' };

/** How much of the text on one side of the cursor a key reaches over. */
type Reach = (text: string) => string;

const matching =
  (pattern: RegExp): Reach =>
  (text) =>
    pattern.exec(text)?.[0] ?? '';

const all: Reach = (text) => text;
const lastCharacter: Reach = (text) => characters(text).at(-1) ?? '';
const firstCharacter: Reach = (text) => characters(text)[0] ?? '';
const lastWord = matching(/[\p{L}\p{M}\p{N}]*[^\p{L}\p{M}\p{N}]*$/u);
const firstWord = matching(/^[^\p{L}\p{M}\p{N}]*[\p{L}\p{M}\p{N}]*/u);

const eraseBack =
  (reach: Reach) =>
  ({ before, after }: EditedLine): EditedLine => ({
    before: before.slice(0, before.length - reach(before).length),
    after,
  });
const eraseOn =
  (reach: Reach) =>
  ({ before, after }: EditedLine): EditedLine => ({ before, after: after.slice(reach(after).length) });
const moveBack =
  (reach: Reach) =>
  (line: EditedLine): EditedLine => ({ ...eraseBack(reach)(line), after: reach(line.before) + line.after });
const moveOn =
  (reach: Reach) =>
  (line: EditedLine): EditedLine => ({ ...eraseOn(reach)(line), before: line.before + reach(line.after) });

/** The keys of a shell's line, in groups that the help explains together. */
const EDITS: Record<string, Record<string, (line: EditedLine) => EditedLine>> = {
  'Move by a character': {
    left: moveBack(lastCharacter),
    right: moveOn(firstCharacter),
    'ctrl-b': moveBack(lastCharacter),
    'ctrl-f': moveOn(firstCharacter),
  },
  'Move by a word': {
    'alt-b': moveBack(lastWord),
    'alt-f': moveOn(firstWord),
    'alt-left': moveBack(lastWord),
    'alt-right': moveOn(firstWord),
    'ctrl-left': moveBack(lastWord),
    'ctrl-right': moveOn(firstWord),
  },
  'Move to the start or the end': {
    home: moveBack(all),
    end: moveOn(all),
    'ctrl-a': moveBack(all),
    'ctrl-e': moveOn(all),
  },
  'Erase a character': {
    backspace: eraseBack(lastCharacter),
    delete: eraseOn(firstCharacter),
    'ctrl-d': eraseOn(firstCharacter),
  },
  'Erase a word': {
    'ctrl-w': eraseBack(matching(/\S*\s*$/)),
    'alt-backspace': eraseBack(lastWord),
    'alt-d': eraseOn(firstWord),
  },
  'Erase to the start or the end': { 'ctrl-u': eraseBack(all), 'ctrl-k': eraseOn(all) },
};

const onOneLine = (text: string) =>
  text.replace(/[\t\r\n\p{Zl}\p{Zp}]+/gu, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');

/** Takes as much of the text as fits in `maxLength` characters, on one line and with no control codes. */
function insert({ before, after }: EditedLine, text: string, maxLength: number): EditedLine {
  const room = maxLength - characters(after).length;
  // An accent joins the letter before it, so old and new text are counted together. Endless accents are cut off below.
  const grown = characters(before + onOneLine(text))
    .slice(0, room)
    .join('');
  return { before: grown.slice(0, maxLength * 8), after };
}

/** A line that is being typed. */
export type Entry = {
  readonly question: string;
  readonly line: EditedLine;
  /** Given if it is typed into a browser's own field. */
  readonly page?: PageField;
  /** Returns a message if the text did not fit. */
  insert(text: string): string | undefined;
  /** Takes the finished text of a browser's own field. */
  submit(text: string): Promise<void>;
};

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

type Prompt = {
  readonly question: string;
  /** What it holds at first. */
  readonly text?: string;
  /** The most characters that may be typed. */
  readonly maxLength: number;
  /** Whether it is ready for another text after one, until it is left empty. */
  readonly staysOpen?: boolean;
  readonly isMessage?: boolean;
  /** Takes the finished text. If it throws a refusal, the field stays open. */
  accept(text: string): unknown;
  /** Called if it is left empty, or cancelled. */
  skip?(): unknown;
  /** Called in place of `skip` if it is emptied and then accepted. */
  clear?(): unknown;
};

type Field = Pick<Prompt, 'isMessage'> & {
  done(): Promise<void>;
  cancel(): Promise<void>;
  edit(change: (line: EditedLine) => EditedLine): void;
};

export const FIELD_KEYS: Binding<Field>[] = [
  {
    keys: ['enter'],
    label: 'done',
    buttons: ({ isMessage }) => ({ enter: isMessage ? 'send' : 'done' }),
    about: 'Accept the text, or keep things as they are if it is empty',
    run: ({ done }) => done(),
  },
  {
    keys: ['esc'],
    label: ({ isMessage }) => (isMessage ? 'close' : 'cancel'),
    about: 'Close the field',
    run: ({ cancel }) => cancel(),
  },
  ...Object.entries(EDITS).map(
    ([about, edits]): Binding<Field> => ({
      keys: Object.keys(edits),
      about,
      run: ({ edit }, key) => edit((line) => edits[key]?.(line) ?? line),
    }),
  ),
];

let promptsMade = 0;

const MAX_HANDED = 10 * MAX_TEXT_UNITS;

const lineOf = (prompt?: Prompt) => ({ ...EMPTY_LINE, before: prompt?.text ?? '' });

const opened = (prompt?: Prompt) =>
  prompt && { prompt, id: ++promptsMade, handed: prompt.text ?? '', heard: 0 };

/** A line of text that is typed above the footer. */
export function useTextField(first?: Prompt) {
  const { isTouch, abilities, screenReader } = useWindow();
  const [open, setOpen] = useState(() => opened(first));
  const [line, edit] = useState(lineOf(first));
  const ask = (next?: Prompt) => {
    setOpen(opened(next));
    edit(lineOf(next));
  };
  if (!open) return { ask };

  const { prompt, ...counts } = open;
  const { question, maxLength } = prompt;
  // A phone's keyboard and a screen reader need a real field. Then all text that comes here is handed to that.
  const isOnPage = isTouch || (abilities.page !== undefined && screenReader);
  const hand = (text: string): undefined =>
    void setOpen((now) => now && { ...now, handed: (now.handed + text).slice(0, MAX_HANDED) });
  const accept = async (text: string, ifEmpty = prompt.clear ?? prompt.skip) => {
    await (text === '' ? ifEmpty?.() : prompt.accept(text));
    edit(EMPTY_LINE);
    // The answer may have led to another question, which stays.
    if (text === '' || !prompt.staysOpen) setOpen((now) => (now?.id === open.id ? undefined : now));
  };
  const field: Field = {
    isMessage: prompt.isMessage,
    done: async () => (isOnPage ? hand('\n') : accept(line.before + line.after)),
    cancel: () => accept('', () => prompt.skip?.()),
    edit,
  };
  const entry: Entry = {
    question,
    line,
    page: isOnPage ? { question, isList: prompt.staysOpen && !prompt.isMessage, ...counts } : undefined,
    insert(more) {
      if (isOnPage) return hand(onOneLine(more));
      edit((current) => insert(current, more, maxLength));
      const isCut = characters(line.before + onOneLine(more) + line.after).length > maxLength;
      return isCut ? `That was cut: it can have ${maxLength} characters.` : undefined;
    },
    async submit(given) {
      const text = onOneLine(given).trim();
      setOpen((now) => now && { ...now, heard: now.heard + 1 });
      try {
        if (characters(text).length > maxLength)
          throw new Refusal(`That is too long: it can have ${maxLength} characters.`);
        await accept(text);
      } catch (error) {
        hand(text);
        throw error;
      }
    },
  };
  return { ask, open: { entry, bindings: bind(FIELD_KEYS, field) } };
}
