import { type StyledChar, styledCharsToString } from '@alcalzone/ansi-tokenize';
import { isNarrow, narrowWidthOf, widthOf } from '../kit/text';
import { cellsIn, cellsOf, type Run, runsOf, textOf } from './cells';

const ERASE_REST = '\x1b[K';

export const moveTo = (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`;

const isSameRun = (one?: Run, other?: Run) =>
  one !== undefined && one.pen === other?.pen && one.text === other.text;

const isSameCell = (one?: StyledChar, other?: StyledChar) => one !== undefined && one === other;

/** What lies between the start that two lists share, and, if `mayTrimEnd`, the end that they share. */
function differing<T>(before: T[], after: T[], isSame: (one?: T, other?: T) => boolean, mayTrimEnd: boolean) {
  let [start, tail] = [0, 0];
  while (isSame(before[start], after[start])) start++;
  const most = mayTrimEnd ? Math.min(before.length, after.length) - start : 0;
  while (tail < most && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return {
    start,
    before: before.slice(start, before.length - tail),
    after: after.slice(start, after.length - tail),
  };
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

/** Compares whole runs first, so that only those that differ are taken apart into cells. */
function repaintLine(row: number, shown: string, line: string): string {
  const [shownWidth, width] = [narrowWidthOf(shown), narrowWidthOf(line)];
  if (shownWidth === undefined || width === undefined) return repaintWide(row, line);
  if (shown === '') return moveTo(row, 0) + line;
  const all = runsOf(line);
  const runs = differing(runsOf(shown), all, isSameRun, width === shownWidth);
  const cells = differing(cellsIn(runs.before), cellsIn(runs.after), isSameCell, width === shownWidth);
  const column = all.slice(0, runs.start).reduce((columns, { text }) => columns + text.length, cells.start);
  return moveTo(row, column) + textOf(cells.after) + (width < shownWidth ? ERASE_REST : '');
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
