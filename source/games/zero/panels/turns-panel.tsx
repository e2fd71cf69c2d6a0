import { seatHue } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import type { ZeroView } from '../view';
import { turnNews } from './turn-text';

/** A finished game in a line for each turn, or for the latest that fit. */
export function TurnsPanel({ view, size }: { readonly view: ZeroView; readonly size: Size }) {
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const lines = view.turns
    .slice(-height)
    .map((turn) => theme.ink[seatHue(turn.seat)](turnNews(view, turn, width)));
  return <Panel title="Turn by turn" size={size} lines={lines} />;
}
