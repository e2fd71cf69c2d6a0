import { styledCharsFromTokens, styledCharsToString, tokenize } from '@alcalzone/ansi-tokenize';
import { isNarrow, narrowWidthOf, widthOf } from '../../kit/paint/text';
import { END_STYLES } from '../../kit/paint/theme';

const ESCAPE = '\x1b';
const ERASE_REST = '\x1b[K';

export const moveTo = (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`;

/** How much two texts share at their start, and how much more at their end. */
function shared(one: string, other: string) {
  const [oneLast, otherLast] = [one.length - 1, other.length - 1];
  const most = Math.min(one.length, other.length);
  let start = 0;
  let end = 0;
  while (start < most && one.charCodeAt(start) === other.charCodeAt(start)) start++;
  while (start + end < most && one.charCodeAt(oneLast - end) === other.charCodeAt(otherLast - end)) end++;
  return { start, end };
}

/** Terminals disagree on the width of some emoji, so the column is stated again after each wide character. */
function repaintWide(row: number, line: string): string {
  let column = 0;
  const cells = styledCharsFromTokens(tokenize(line)).map((cell) => {
    column += Math.max(1, widthOf(cell.value));
    return isNarrow(cell.value) ? cell : { ...cell, value: cell.value + moveTo(row, column) };
  });
  return moveTo(row, 0) + ERASE_REST + styledCharsToString(cells);
}

/** The last place, up to this one, where no style is on. There a line can be cut, and both parts look the same. */
function cutBefore(line: string, index: number): number {
  const ended = index < END_STYLES.length ? -1 : line.lastIndexOf(END_STYLES, index - END_STYLES.length);
  const begun = line.indexOf(ESCAPE, ended < 0 ? 0 : ended + END_STYLES.length);
  return begun < 0 ? index : Math.min(begun, index);
}

/** How much of the end that two lines share can be cut off both. An accent is never cut from its letter. */
function tailOf(shown: string, line: string, length: number): number {
  const isCut = (text: string) => cutBefore(text, text.length - length) === text.length - length;
  const next = line.charAt(line.length - length);
  if (isCut(shown) && isCut(line) && (next === ESCAPE || isNarrow(next))) return length;
  const ended = line.indexOf(END_STYLES, line.length - length);
  return ended < 0 ? 0 : line.length - ended - END_STYLES.length;
}

function repaintLine(row: number, shown: string, line: string): string {
  const { start, end } = shared(shown, line);
  const [head, tail] = [cutBefore(line, start), tailOf(shown, line, end)];
  const fresh = line.slice(head, line.length - tail);
  const column = narrowWidthOf(line.slice(0, head));
  const [before, after] = [narrowWidthOf(shown.slice(head, shown.length - tail)), narrowWidthOf(fresh)];
  if (column === undefined || before === undefined || after === undefined) return repaintWide(row, line);
  if (before === after) return moveTo(row, column) + fresh;
  // The rest of the line has moved.
  const rest = line.slice(head);
  if (!isNarrow(rest)) return repaintWide(row, line);
  return moveTo(row, column) + rest + (after < before ? ERASE_REST : '');
}

/** The bytes that turn one frame into another. */
export function repaint(shown: readonly string[], frame: readonly string[]): string {
  let bytes = '';
  for (let row = 0; row < Math.max(shown.length, frame.length); row++) {
    const before = shown[row] ?? '';
    const after = frame[row] ?? '';
    if (before !== after) bytes += repaintLine(row, before, after);
  }
  return bytes;
}
