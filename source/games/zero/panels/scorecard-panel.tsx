import { plural } from '../../../base/words';
import { bar } from '../../../kit/paint/charts';
import { right } from '../../../kit/paint/text';
import { seatHue } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import { nameAndLevel, nameTag } from '../../panels/players';
import { TARGET } from '../bonus';
import type { ZeroView } from '../view';
import { withOwnerMarks } from './tile-art';
import { scoreToBeat } from './turn-text';

function goalOf(view: ZeroView): string {
  if (!view.finishesRound) return `first to ${TARGET} wins`;
  const toBeat = scoreToBeat(view);
  return toBeat === undefined ? `to ${TARGET}, with equal turns` : `last round: ${toBeat} to beat`;
}

export function ScorecardPanel({ view, size }: { readonly view: ZeroView; readonly size: Size }) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const lines = view.players.flatMap(({ score, special }, seat) => {
    const state = special ? '' : '★ special';
    // A tile of the player's own, as a key to the board.
    const tile = theme.needsMarks ? withOwnerMarks('#', seat, theme) : '';
    const [filled, empty] = bar(score / TARGET, width - 5 - tile.length);
    return [
      nameTag(view, seat, width - state.length, theme) + theme.muted(state),
      ` ${tile}${theme.ink[seatHue(seat)](filled)}${theme.muted(empty)}${theme.strong(right(score, 4))}`,
    ];
  });
  const spoken = () =>
    view.players.map((player) => `${nameAndLevel(player)} has ${plural(player.score, 'point')}`);
  return <Panel title="Scorecard" size={size} lines={lines} footnote={goalOf(view)} spoken={spoken} />;
}
