import { at, sum } from '../../../base/arrays';
import { percent } from '../../../base/words';
import { left, right, spread } from '../../../kit/paint/text';
import { inside, Panel } from '../../../kit/panel';
import { useWindow } from '../../../kit/window';
import { nameTag } from '../../panels/players';
import { PHASE_NUMBERS, phaseNumbered } from '../phases';
import { fivePhaseBonus, hasFinished, type Player, phaseOf } from '../scorecard';
import { isSolitaire } from '../state';
import { type CardProps, phaseCell, spokenScores, stakes } from './scorecard-text';

/** Below this, a player takes two lines. */
const ONE_LINE = 76;
const FIGURE_WIDTH = 6;
const CHANCE_WIDTH = 5;

export const wideScorecardHeight = (players: number, width: number) =>
  players * (width - 4 < ONE_LINE ? 2 : 1) + 3;

function needs(player: Player, isLong: boolean): string {
  if (hasFinished(player)) return 'finished';
  const { description } = phaseNumbered(phaseOf(player));
  return `${right(phaseOf(player), 2)}: ${isLong ? description : description.replace(/(set|run) of/g, '$1')}`;
}

/** The scorecard with a row for each player, which leaves room for their names. */
export function WideScorecard(props: CardProps) {
  const { view, winChances, size } = props;
  const { theme } = useWindow();
  const { width } = inside(size);
  const isRoomy = width >= 102;
  const cellWidth = width >= 110 ? 4 : 3;
  const hasMisses = isRoomy || isSolitaire(view) || width < ONE_LINE;
  const figures = (cells: readonly string[], bonus: string, misses: string) =>
    cells.map((cell) => right(cell, cellWidth)).join('') +
    right(bonus, FIGURE_WIDTH) +
    (hasMisses ? right(misses, 5) : '');
  const heading = figures(PHASE_NUMBERS.map(String), 'Bonus', 'Miss');
  const needsWidth = isRoomy ? 24 : 18;
  const totalWidth = FIGURE_WIDTH + (winChances ? CHANCE_WIDTH : 0);
  const nameWidth = Math.min(24, width - heading.length - totalWidth - needsWidth);

  const rows = view.players.flatMap((player, seat) => {
    const bonus = fivePhaseBonus(player) + player.finishBonus;
    const scores = figures(
      PHASE_NUMBERS.map((phase) => phaseCell(view, seat, phase, theme)),
      bonus > 0 ? theme.good(`+${bonus}`) : '',
      theme.muted(player.penalty > 0 ? `-${player.penalty}` : String(sum(player.misses))),
    );
    const total =
      theme.strong(right(player.score, FIGURE_WIDTH)) +
      (winChances ? theme.accent(right(percent(at(winChances, seat)), CHANCE_WIDTH)) : '');
    const phase = (seat === view.toMove ? theme.heading : theme.muted)(` ${needs(player, isRoomy)}`);
    if (width >= ONE_LINE) return nameTag(view, seat, nameWidth, theme) + scores + total + phase;
    return [
      spread(
        nameTag(view, seat, width - needsWidth - totalWidth - 1, theme) + total,
        left(phase, needsWidth),
        width,
      ),
      scores,
    ];
  });
  const header =
    width >= ONE_LINE
      ? `${left('', nameWidth)}${heading}${right('Total', FIGURE_WIDTH)}${winChances ? right('Win', CHANCE_WIDTH) : ''}  On phase`
      : heading;
  return (
    <Panel
      title="Scorecard"
      size={size}
      lines={[theme.muted(header), ...rows]}
      footnote={stakes(view)}
      spoken={() => spokenScores(props)}
    />
  );
}
