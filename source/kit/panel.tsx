import { useMemo } from 'react';
import { Clickable, type MouseHandlers } from './clickable';
import type { Point } from './input';
import { Lines } from './lines';
import { memoPanel } from './memo-panel';
import { Speech } from './speech';
import { clip, left, widthOf } from './text';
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

/** Puts each line between two sides. A line that has not changed keeps the row that it had. */
function useSides(lines: readonly string[], { width, height }: Size, side: string): string[] {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the rows hold only for this width and side
  const known = useMemo<{ readonly line: string; readonly framed: string }[]>(() => [], [width, side]);
  return Array.from({ length: height }, (_, row) => {
    const line = lines[row] ?? '';
    if (known[row]?.line !== line) known[row] = { line, framed: `${side} ${left(line, width)} ${side}` };
    return known[row].framed;
  });
}

const Framed = memoPanel(function Framed({ title, size, lines, footnote, isActive }: Look) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const border = isActive ? theme.accent : theme.muted;
  const label = (text: string) => text && ` ${clip(text, width - 2)} `;
  const rule = (text: string) => '─'.repeat(width + 1 - widthOf(label(text)));
  const body = useSides(lines, inside(size), border('│'));
  const top = border('╭─') + theme.strong(label(title)) + border(`${rule(title)}╮`);
  const bottom = border(`╰${rule(footnote)}${label(footnote)}`) + border('─╯');
  return <Lines width={size.width} lines={[top, ...body, bottom]} />;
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
