import { useLayoutEffect } from 'react';
import { Lines } from '../lines';
import { characters, clip, widthOf } from '../paint/text';
import { useWindow } from '../window';
import type { Line } from './line-editing';

/** A line that is being typed. */
export type Entry = { readonly question: string; readonly line: Line; insert(text: string): void };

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
