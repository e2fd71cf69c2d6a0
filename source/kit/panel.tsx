import { Lines } from './lines';
import { useSpeech } from './speech';
import { clip, left, widthOf } from './text';
import { type Size, useWindow } from './window';

export const inside = ({ width, height }: Size): Size => ({ width: width - 4, height: height - 2 });

type Props = {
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

export function Panel({ title, size, lines, footnote = '', isActive = false, spoken }: Props) {
  const { theme } = useWindow();
  useSpeech(spoken ?? (() => [title, ...lines]));
  const { width, height } = inside(size);
  const border = isActive ? theme.accent : theme.muted;
  const label = (text: string) => text && ` ${clip(text, width - 2)} `;
  const rule = (text: string) => '─'.repeat(width + 1 - widthOf(label(text)));
  const side = border('│');
  const body = Array.from({ length: height }, (_, row) => `${side} ${left(lines[row] ?? '', width)} ${side}`);
  const top = border('╭─') + theme.strong(label(title)) + border(`${rule(title)}╮`);
  const bottom = border(`╰${rule(footnote)}${label(footnote)}─╯`);
  return <Lines width={size.width} lines={[top, ...body, bottom]} />;
}
