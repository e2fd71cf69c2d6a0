import type { ReactNode } from 'react';
import { Clickable, type MouseHandlers } from './input/clickable';
import { Column, Lines, Row } from './lines';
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

function borderOf({ title, size, footnote = '', isActive }: Omit<Props, 'lines'>, theme: Theme) {
  const { width } = inside(size);
  const border = isActive ? theme.accent : theme.muted;
  const label = (text: string) => text && ` ${clip(text, width - 2)} `;
  const rule = (text: string) => '─'.repeat(width + 1 - widthOf(label(text)));
  return {
    top: border('╭─') + theme.strong(label(title)) + border(`${rule(title)}╮`),
    side: border('│'),
    bottom: border(`╰${rule(footnote)}${label(footnote)}`) + border('─╯'),
  };
}

/** A border around elements. Laying them over an empty `Panel` would send every row through Ink's slow painter. */
export function Border({
  children,
  ...look
}: Pick<Props, 'size' | 'isActive'> & { readonly children: ReactNode }) {
  const { top, side, bottom } = borderOf({ ...look, title: '' }, useWindow().theme);
  const { width, height } = inside(look.size);
  return (
    <Column>
      <Lines width={look.size.width} lines={[top]} />
      <Row>
        <Lines width={2} lines={blankLines(height).fill(side)} />
        <Column width={width}>{children}</Column>
        <Lines width={2} lines={blankLines(height).fill(` ${side}`)} />
      </Row>
      <Lines width={look.size.width} lines={[bottom]} />
    </Column>
  );
}

/**
 * Lines in a border. Those that do not fit are cut, so callers fit them to `inside(size)`.
 *
 * @example
 * <Panel title="Score" size={{ width: 20, height: 4 }} lines={['Ann 12', 'Bob 7']} />
 */
export function Panel(props: Props) {
  const { title, size, lines, spoken, onClick, onWheel } = props;
  const { top, side, bottom } = borderOf(props, useWindow().theme);
  const { width, height } = inside(size);
  const rows = blankLines(height).map((_, row) => `${side} ${left(lines[row] ?? '', width)} ${side}`);
  const drawn = (
    <>
      <Lines width={size.width} lines={[top, ...rows, bottom]} />
      <Speech texts={spoken ?? (() => [title, ...lines])} />
    </>
  );
  if (!onClick && !onWheel) return drawn;
  const clickInside = ({ x, y }: Cell) =>
    y > 0 && y <= height ? onClick?.({ x: x - 2, y: y - 1 }) : undefined;
  return (
    <Clickable onClick={clickInside} onWheel={onWheel}>
      {drawn}
    </Clickable>
  );
}
