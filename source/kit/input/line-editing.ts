import { characters } from '../paint/text';

/** A line of text, split at its cursor. */
export type EditedLine = { readonly before: string; readonly after: string };

export const EMPTY_LINE: EditedLine = { before: '', after: '' };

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
export const EDITS: Record<string, Record<string, (line: EditedLine) => EditedLine>> = {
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

/** Takes as much of the text as fits in `maxLength` characters, on one line and with no control codes. */
export function insert({ before, after }: EditedLine, text: string, maxLength: number): EditedLine {
  const plain = text.replace(/[\t\r\n\p{Zl}\p{Zp}]+/gu, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');
  const room = maxLength - characters(after).length;
  // Counted with what is there, because an accent joins the letter before it. It cannot do so without end.
  const grown = characters(before + plain)
    .slice(0, room)
    .join('');
  return { before: grown.slice(0, maxLength * 8), after };
}
