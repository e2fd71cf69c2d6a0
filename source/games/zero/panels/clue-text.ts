import { at } from '../../../base/arrays';
import { plural } from '../../../base/words';
import type { Theme } from '../../../kit/paint/theme';
import { type BoardView, type Line, linesOf, type Point } from '../board';

/** A sum stands out if its spaces hold more than the board's do on average, however few they are. */
export function clueText({ sum, spaces }: Line, board: BoardView, isAtCursor: boolean, theme: Theme): string {
  if (spaces.length === 0) return theme.muted('·');
  const isRich = sum * board.left > board.sum * spaces.length;
  const paint = isRich ? (text: string) => theme.strong(theme.good(text)) : theme.plain;
  return (isAtCursor ? (theme.surfaces?.spotlight.strong ?? theme.cursor) : paint)(String(sum));
}

/** The two clues that bear on a space, as in "Row 3: 41 in 7." */
export function cluesAt(board: BoardView, [row, column]: Point): string[] {
  const lines = linesOf(board);
  if (!lines) return [];
  const told = ({ sum, spaces }: Line) => `${sum} in ${spaces.length}`;
  return [
    `Row ${row}: ${told(at(lines.rows, row))}.`,
    `Column ${column}: ${told(at(lines.columns, column))}.`,
  ];
}

/** A sentence for each line, so that only those that change are said again. */
export function spokenClues(board: BoardView, rows: readonly number[], columns: readonly number[]): string[] {
  const lines = linesOf(board);
  if (!lines) return [];
  const told = ({ sum, spaces }: Line) =>
    spaces.length > 0 ? `sums to ${sum} in ${plural(spaces.length, 'space')}` : 'is all captured';
  return [
    ...rows.map((row) => `Row ${row} ${told(at(lines.rows, row))}`),
    ...columns.map((column) => `Column ${column} ${told(at(lines.columns, column))}`),
  ];
}
