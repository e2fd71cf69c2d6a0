import { bar } from '../../../kit/chart';
import { inside, Panel } from '../../../kit/panel';
import { left, right, shortName, widthOf } from '../../../kit/text';
import { seatHue, seatLetter } from '../../../kit/theme';
import { type Size, useWindow } from '../../../kit/window';
import { plural } from '../../words';
import { TARGET } from '../bonus';
import type { ZeroView } from '../view';

export const scorecardHeight = ({ players }: ZeroView) => 2 * players.length + 2;

export function ScorecardPanel({ view, size }: { readonly view: ZeroView; readonly size: Size }) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const lines = view.players.flatMap(({ name, score, special }, seat) => {
    const paint = theme.ink[seatHue(seat)];
    const state = special ? 'special used' : 'has special';
    const room = width - widthOf(state) - 4;
    const label = `${seat === view.toMove ? '▸' : ' '}${seatLetter(seat)} ${left(shortName(name, room), room)}`;
    const [filled, empty] = bar(score / TARGET, width - 7);
    return [
      `${paint(label)} ${theme.muted(state)}`,
      `   ${paint(filled)}${theme.muted(empty)}${theme.strong(right(score, 4))}`,
    ];
  });
  const spoken = () => view.players.map(({ name, score }) => `${name} has ${plural(score, 'point')}`);
  return (
    <Panel title="Scorecard" size={size} lines={lines} footnote={`first to ${TARGET} wins`} spoken={spoken} />
  );
}
