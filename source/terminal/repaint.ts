import { styledCharsToString } from '@alcalzone/ansi-tokenize';
import { isNarrow, narrowWidthOf, widthOf } from '../kit/text';
import { END_STYLES } from '../kit/theme';
import { cellsOf, narrowCellsOf, textOf } from './cells';

const ERASE_REST = '\x1b[K';

export const moveTo = (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`;

/** How much two texts or lists share at their start, and how much more at their end. */
function sharedBy<T>(one: ArrayLike<T>, other: ArrayLike<T>, mayTrimEnd: boolean) {
  const most = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && one[start] === other[start]) start++;
  while (mayTrimEnd && start + end < most && one[one.length - 1 - end] === other[other.length - 1 - end])
    end++;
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
  const [shownWidth, width] = [narrowWidthOf(shown), narrowWidthOf(line)];
  if (shownWidth === undefined || width === undefined) return repaintWide(row, line);
  const text = sharedBy(shown, line, width === shownWidth);
  const [head, tail] = [cutBefore(line, text.start), line.length - cutAfter(line, line.length - text.end)];
  const before = narrowCellsOf(shown.slice(head, shown.length - tail));
  const after = narrowCellsOf(line.slice(head, line.length - tail));
  const cells = sharedBy(before, after, width === shownWidth);
  const changed = textOf(after.slice(cells.start, after.length - cells.end));
  return (
    moveTo(row, widthOf(line.slice(0, head)) + cells.start) + changed + (width < shownWidth ? ERASE_REST : '')
  );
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
