import { type StyledChar, styledCharsToString } from '@alcalzone/ansi-tokenize';
import { isNarrow, unstyled, widthOf } from '../kit/text';
import { cellsOf } from './cells';

const ERASE_REST = '\x1b[K';

export const moveTo = (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`;

const looksSame = (one?: StyledChar, other?: StyledChar) =>
  one !== undefined &&
  one.value === other?.value &&
  one.styles.length === other.styles.length &&
  one.styles.every(({ code }, index) => code === other.styles[index]?.code);

/** Terminals disagree on the width of some emoji, so the column is stated again after each wide character. */
function repaintWide(row: number, line: string): string {
  let column = 0;
  const cells = cellsOf(line).map((cell) => {
    column += Math.max(1, widthOf(cell.value));
    return isNarrow(cell.value) ? cell : { ...cell, value: cell.value + moveTo(row, column) };
  });
  return moveTo(row, 0) + ERASE_REST + styledCharsToString(cells);
}

function repaintLine(row: number, shown: string, line: string): string {
  if (!isNarrow(unstyled(shown + line))) return repaintWide(row, line);
  if (shown === '') return moveTo(row, 0) + line;
  const before = cellsOf(shown);
  const after = cellsOf(line);
  let start = 0;
  while (looksSame(before[start], after[start])) start++;
  const isShorter = after.length < before.length;
  let end = after.length;
  while (!isShorter && end > start && looksSame(before[end - 1], after[end - 1])) end--;
  return moveTo(row, start) + styledCharsToString(after.slice(start, end)) + (isShorter ? ERASE_REST : '');
}

/** The bytes that turn one frame into another. */
export function repaint(shown: readonly string[], frame: readonly string[]): string {
  let bytes = '';
  for (let row = 0; row < Math.max(shown.length, frame.length); row++) {
    const [before = '', after = ''] = [shown[row], frame[row]];
    if (before !== after) bytes += repaintLine(row, before, after);
  }
  return bytes;
}
