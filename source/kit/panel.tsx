import { Clickable, type MouseHandlers } from './input/clickable';
import { Lines } from './lines';
import { blankLines, clip, left, widthOf } from './paint/text';
import type { Theme } from './paint/theme';
import { Speech } from './speech';
import { type Cell, type Size, useWindow } from './window';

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

function withBorder({ title, size, lines, footnote = '', isActive }: Props, theme: Theme): string[] {
  const { width, height } = inside(size);
  const border = isActive ? theme.accent : theme.muted;
  const label = (text: string) => text && ` ${clip(text, width - 2)} `;
  const rule = (text: string) => '─'.repeat(width + 1 - widthOf(label(text)));
  const side = border('│');
  return [
    border('╭─') + theme.strong(label(title)) + border(`${rule(title)}╮`),
    ...blankLines(height).map((_, row) => `${side} ${left(lines[row] ?? '', width)} ${side}`),
    border(`╰${rule(footnote)}${label(footnote)}`) + border('─╯'),
  ];
}

/**
 * Lines in a border. Those that do not fit are cut, so callers fit them to `inside(size)`.
 *
 * @example
 * <Panel title="Score" size={{ width: 20, height: 4 }} lines={['Ann 12', 'Bob 7']} />
 */
export function Panel(props: Props) {
  const { title, size, lines, spoken, onClick, onWheel } = props;
  const { theme } = useWindow();
  const drawn = (
    <>
      <Lines width={size.width} lines={withBorder(props, theme)} />
      <Speech texts={spoken ?? (() => [title, ...lines])} />
    </>
  );
  if (!onClick && !onWheel) return drawn;
  const clickInside = ({ x, y }: Cell) =>
    y > 0 && y <= inside(size).height ? onClick?.({ x: x - 2, y: y - 1 }) : undefined;
  return (
    <Clickable onClick={clickInside} onWheel={onWheel}>
      {drawn}
    </Clickable>
  );
}
