import { at, sum } from '../../../base/arrays';
import { percent } from '../../../base/words';
import { left, right, shortName, wrap } from '../../../kit/paint/text';
import { seatHue } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { useWindow } from '../../../kit/window';
import { PHASE_NUMBERS, phaseNumbered } from '../phases';
import { BONUS_PHASE, BONUS_TARGET, fivePhaseBonus, hasFinished, type Player, phaseOf } from '../scorecard';
import { isSolitaire } from '../state';
import { playerInFocus } from '../view';
import { type CardProps, phaseCell, spokenScores, stakes } from './scorecard-text';

const SHORT_LABEL = 15;
const LONG_LABEL = 24;

function phaseLabel(phase: number, isLong: boolean): string {
  const { description, groups } = phaseNumbered(phase);
  const short = groups.map(({ kind, size }) => `${kind} ${size}`).join(', ');
  return `${right(phase, 2)}${isLong ? `. ${description}` : ` ${short}`}`;
}

/** The scorecard with a row for each phase, for a large window. */
export function TallScorecard(props: CardProps) {
  const { view, winChances, size } = props;
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const { players, toMove } = view;
  const isLong = width - LONG_LABEL >= 9 * players.length;
  const column = Math.min(14, Math.floor((width - (isLong ? LONG_LABEL : SHORT_LABEL)) / players.length));
  const row = (label: string, cell: (player: Player & { score: number }, seat: number) => string | number) =>
    left(label, width - column * players.length) +
    players.map((player, seat) => right(cell(player, seat), column)).join('');

  const currentPhase = toMove === undefined ? 0 : phaseOf(playerInFocus(view));
  const phaseRow = (phase: number) =>
    row((phase === currentPhase ? theme.heading : theme.plain)(phaseLabel(phase, isLong)), (_, seat) =>
      phaseCell(view, seat, phase, theme),
    );
  const bonusRow = (
    label: string,
    bonusOf: (player: Player) => number,
    isSettled: (player: Player) => boolean,
  ) =>
    row(theme.muted(label), (player) =>
      bonusOf(player) > 0 ? theme.good(`+${bonusOf(player)}`) : theme.muted(isSettled(player) ? '-' : ''),
    );

  const card = [
    row('', ({ name }, seat) =>
      (seat === toMove ? theme.fill : theme.ink)[seatHue(seat)](shortName(name, column - 1)),
    ),
    ...(players.some(({ cpu }) => cpu) ? [row('', ({ cpu = '' }) => theme.muted(cpu))] : []),
    ...PHASE_NUMBERS.slice(0, BONUS_PHASE).map(phaseRow),
    bonusRow(`   ${BONUS_TARGET}+ bonus`, fivePhaseBonus, ({ scores }) => scores.length >= BONUS_PHASE),
    ...PHASE_NUMBERS.slice(BONUS_PHASE).map(phaseRow),
    bonusRow(
      isSolitaire(view) ? '   first try' : '   first out',
      ({ finishBonus }) => finishBonus,
      hasFinished,
    ),
    theme.muted('─'.repeat(width)),
    row(theme.muted('Misses'), ({ misses, penalty }) =>
      theme.muted(`${sum(misses)}${penalty ? ` (-${penalty})` : ''}`),
    ),
    row(theme.strong('Total'), ({ score }) => theme.strong(String(score))),
    ...(winChances
      ? [row(theme.muted('Chance to win'), (_, seat) => theme.accent(percent(at(winChances, seat))))]
      : []),
    row(theme.muted('On phase'), (player) =>
      theme.muted(hasFinished(player) ? 'done' : String(phaseOf(player))),
    ),
  ];
  const notes = wrap(stakes(view), width).map(theme.muted);
  const lines = [...card, ...(card.length + notes.length < height ? [''] : []), ...notes];
  return <Panel title="Scorecard" size={size} lines={lines} spoken={() => spokenScores(props)} />;
}
