import { styledCharsToString } from '@alcalzone/ansi-tokenize';
import { isNarrow, narrowWidthOf, widthOf } from '../kit/text';
import { END_STYLES } from '../kit/theme';
import { cellsOf, narrowCellsOf, textOf } from './cells';

const ERASE_REST = '\x1b[K';

export const moveTo = (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`;

/** How much two texts or lists of these lengths share at their start, and how much more at their end. */
function shared(length: number, otherLength: number, isSameAt: (one: number, other: number) => boolean) {
  const most = Math.min(length, otherLength);
  let start = 0;
  let end = 0;
  while (start < most && isSameAt(start, start)) start++;
  while (start + end < most && isSameAt(length - 1 - end, otherLength - 1 - end)) end++;
  return { start, end };
}

/** Terminals disagree on the width of some emoji, so the column is stated again after each wide character. */
function repaintWide(row: number, line: string): string {
  let column = 0;
  const cells = cellsOf(line).map((cell) => {
    column += Math.max(1, widthOf(cell.value));
    return isNarrow(cell.value) ? cell : { ...cell, value: cell.value + moveTo(row, column) };
  });
  return moveTo(row, 0) + ERASE_REST + styledCharsToString(cells);
}

/** Where a line may be cut without changing how either part looks: after the end of all styles. */
function cutBefore(line: string, index: number): number {
  const found = index < END_STYLES.length ? -1 : line.lastIndexOf(END_STYLES, index - END_STYLES.length);
  return found < 0 ? 0 : found + END_STYLES.length;
}

function cutAfter(line: string, index: number): number {
  const found = line.indexOf(END_STYLES, index);
  return found < 0 ? line.length : found + END_STYLES.length;
}

/** Compares the texts first, so that only the part that differs is taken apart into cells. */
function repaintLine(row: number, shown: string, line: string): string {
  const text = shared(
    shown.length,
    line.length,
    (one, other) => shown.charCodeAt(one) === line.charCodeAt(other),
  );
  const head = cutBefore(line, text.start);
  const tail = line.length - cutAfter(line, line.length - text.end);
  const [old, fresh] = [shown.slice(head, shown.length - tail), line.slice(head, line.length - tail)];
  const column = narrowWidthOf(line.slice(0, head));
  if (column === undefined || !isNarrow(old) || !isNarrow(fresh)) return repaintWide(row, line);

  const [before, after] = [narrowCellsOf(old), narrowCellsOf(fresh)];
  const { start, end } = shared(before.length, after.length, (one, other) => before[one] === after[other]);
  const opening = moveTo(row, column + start);
  if (before.length === after.length) return opening + textOf(after.slice(start, after.length - end));
  // The rest of the line has moved.
  const rest = line.slice(line.length - tail);
  if (!isNarrow(rest)) return repaintWide(row, line);
  const moved = textOf([...after.slice(start), ...narrowCellsOf(rest)]);
  return opening + moved + (after.length < before.length ? ERASE_REST : '');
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
