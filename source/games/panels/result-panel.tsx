import { inside, Panel } from '../../kit/panel';
import { wrap } from '../../kit/text';
import { type Size, useWindow } from '../../kit/window';
import type { GameView } from '../game';
import { outcome } from '../outcome';

type Props = {
  readonly view: GameView;
  readonly note: string;
  readonly closing: string;
  readonly size: Size;
};

export function ResultPanel({ view, note, closing, size }: Props) {
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const question = wrap(closing, width).map(theme.strong);
  const news = [
    ...wrap(outcome(view.players), width).map(theme.heading),
    ...wrap(note, width).map(theme.muted),
  ];
  const lines = [...news.slice(0, height - question.length), ...question];
  return <Panel title="Result" size={size} lines={lines} isActive spoken={() => [note, closing]} />;
}
