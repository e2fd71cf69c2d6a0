import { useMemo } from 'react';
import { Clickable, type MouseHandlers } from './clickable';
import type { Point } from './input';
import { Lines } from './lines';
import { memoPanel } from './memo-panel';
import { Speech } from './speech';
import { blankLines, clip, left, widthOf } from './text';
import type { Theme } from './theme';
import { type Size, useWindow } from './window';

export const inside = ({ width, height }: Size): Size => ({ width: width - 4, height: height - 2 });

/** A click's spot is counted from the first of `lines`. */
type Props = MouseHandlers & {
  readonly title: string;
  readonly size: Size;
  readonly lines: readonly string[];
  /** Written into the bottom border. */
  readonly footnote?: string;
  /** Whether the keys act on this panel. */
  readonly isActive?: boolean;
  /** Sentences for a screen reader, where the lines themselves would not do. */
  readonly spoken?: () => readonly string[];
};

type Look = Pick<Props, 'title' | 'size' | 'lines'> & {
  readonly footnote: string;
  readonly isActive: boolean;
};

/** Draws the border around any lines. A line that has not changed keeps the row that it had. */
function borderFor({ title, size, footnote, isActive }: Omit<Look, 'lines'>, theme: Theme) {
  const { width, height } = inside(size);
  const border = isActive ? theme.accent : theme.muted;
  const label = (text: string) => text && ` ${clip(text, width - 2)} `;
  const rule = (text: string) => '─'.repeat(width + 1 - widthOf(label(text)));
  const side = border('│');
  const rows = [
    border('╭─') + theme.strong(label(title)) + border(`${rule(title)}╮`),
    ...blankLines(height),
    border(`╰${rule(footnote)}${label(footnote)}`) + border('─╯'),
  ];
  const known: string[] = [];
  return (lines: readonly string[]) => {
    for (let row = 0; row < height; row++) {
      const line = lines[row] ?? '';
      if (line !== known[row]) rows[row + 1] = `${side} ${left(line, width)} ${side}`;
      known[row] = line;
    }
    return rows.slice();
  };
}

const Framed = memoPanel(function Framed({
  title,
  size: { width, height },
  lines,
  footnote,
  isActive,
}: Look) {
  const { theme } = useWindow();
  const around = useMemo(
    () => borderFor({ title, size: { width, height }, footnote, isActive }, theme),
    [title, width, height, footnote, isActive, theme],
  );
  return <Lines width={width} lines={around(lines)} />;
});

export function Panel({
  title,
  size,
  lines,
  footnote = '',
  isActive = false,
  spoken,
  onClick,
  onWheel,
}: Props) {
  const { screenReader } = useWindow();
  const drawn = (
    <>
      <Framed title={title} size={size} lines={lines} footnote={footnote} isActive={isActive} />
      {screenReader && <Speech texts={spoken ?? [title, ...lines]} />}
    </>
  );
  if (!onClick && !onWheel) return drawn;
  const clickInside = ({ x, y }: Point) =>
    y > 0 && y <= inside(size).height ? onClick?.({ x: x - 2, y: y - 1 }) : undefined;
  return (
    <Clickable onClick={clickInside} onWheel={onWheel}>
      {drawn}
    </Clickable>
  );
}
