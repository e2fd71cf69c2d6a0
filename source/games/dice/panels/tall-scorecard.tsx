import { at, sum } from '../../../base/arrays';
import { percent } from '../../../base/words';
import { useScroll } from '../../../kit/hooks';
import { useSight } from '../../../kit/input/sight';
import { characters, left, right, shortName, widthOf, wrap } from '../../../kit/paint/text';
import { seatHue } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { type Cell, FINGER_ROWS, useWindow } from '../../../kit/window';
import { listedPhase, PHASE_NUMBERS, phaseNumbered } from '../phases';
import {
  BONUS_PHASE,
  BONUS_TARGET,
  type DicePlayer,
  fivePhaseBonus,
  hasFinished,
  phaseOf,
} from '../scorecard';
import { isSolitaire } from '../state';
import { playerInFocus } from '../view';
import { type CardProps, phaseCell, spokenScores, stakes } from './scorecard';

/** The room for a row's label, at each of its three lengths, and the least that a player's column then gets. */
const LABELS = [
  { width: 24, column: 9 },
  { width: 15, column: 7 },
  { width: 5, column: 0 },
] as const;

/** With the names, the borders and every row. */
export const TALL_CARD_HEIGHT = 20;

function shortPhase(phase: number): string {
  const groups = phaseNumbered(phase).groups.map(({ kind, size }) => `${kind} ${size}`);
  return `${right(phase, 2)} ${groups.join(', ')}`;
}

/** In a few columns, dots would leave too little of a name. Names that begin alike are told apart by their ends. */
function namesIn(names: readonly string[], width: number): string[] {
  const starts = names.map((name) => characters(name).slice(0, width).join(''));
  return names.map((name, seat) => {
    if (widthOf(name) <= width) return name;
    const [initial, ...rest] = characters(name);
    const isAlike = starts.some((start, other) => other !== seat && start === starts[seat]);
    const short = isAlike ? initial + rest.slice(1 - width).join('') : at(starts, seat);
    return widthOf(short) <= width && (isAlike || width < 8) ? short : shortName(name, width);
  });
}

type Row = { readonly line: string; readonly phase?: number };

/** The scorecard with a row for each phase. Where it is too high, it scrolls between the names and the totals. */
export function TallScorecard(props: CardProps) {
  const { view, winChances, size, chosen, choose } = props;
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const { players, toMove } = view;
  const length = LABELS.findIndex((label) => width - label.width >= label.column * players.length);
  const column = Math.min(14, Math.floor((width - at(LABELS, length).width) / players.length));
  const labelWidth = width - column * players.length;
  /** Takes the longest of its labels that there is room for. */
  const row = (
    labels: readonly string[],
    cell: (player: DicePlayer & { score: number }, seat: number) => string | number,
    paint = theme.muted,
  ): Row => ({
    line:
      left(paint(labels[length] ?? ''), labelWidth) +
      players.map((player, seat) => right(cell(player, seat), column)).join(''),
  });
  const named = (long: string, short: string) => [long, long, short];

  const currentPhase = toMove === undefined ? 0 : phaseOf(playerInFocus(view));
  const phaseRow = (phase: number): Row => ({
    phase,
    ...row(
      [listedPhase(phase), shortPhase(phase), right(phase, 2)],
      (_, seat) => phaseCell(props, seat, phase, theme),
      phase === currentPhase ? theme.heading : theme.plain,
    ),
  });
  const bonusCell = (bonus: number, isSettled: boolean) =>
    bonus > 0 ? theme.good(`+${bonus}`) : theme.muted(isSettled ? '-' : '');

  const names = namesIn(
    players.map(({ name }) => name),
    column - 1,
  );
  const heading = [
    row([], (_, seat) =>
      (seat === (chosen?.seat ?? toMove) ? theme.fill : theme.ink)[seatHue(seat)](at(names, seat)),
    ),
    ...(players.some(({ cpu }) => cpu) ? [row([], ({ cpu = '' }) => theme.muted(cpu))] : []),
  ];
  const card = [
    ...PHASE_NUMBERS.slice(0, BONUS_PHASE).map(phaseRow),
    row(named(`   ${BONUS_TARGET}+ bonus`, 'Bonus'), (player) =>
      bonusCell(fivePhaseBonus(player), player.scores.length >= BONUS_PHASE),
    ),
    ...PHASE_NUMBERS.slice(BONUS_PHASE).map(phaseRow),
    row(named(isSolitaire(view) ? '   first try' : '   first out', 'First'), (player) =>
      bonusCell(player.finishBonus, hasFinished(player)),
    ),
    { line: theme.muted('─'.repeat(width)) },
    row(named('Misses', 'Miss'), ({ misses, penalty }) =>
      theme.muted(`${sum(misses)}${penalty ? ` (-${penalty})` : ''}`),
    ),
  ];
  const totals = [
    row(named('Total', 'Total'), ({ score }) => theme.strong(String(score)), theme.strong),
    ...(winChances
      ? [row(named('Chance to win', 'Win'), (_, seat) => theme.accent(percent(at(winChances, seat))))]
      : []),
    row(named('On phase', 'Phase'), (player) =>
      theme.muted(
        player.left ? 'out' : hasFinished(player) ? (column > 4 ? 'done' : '-') : String(phaseOf(player)),
      ),
    ),
  ];
  const room = height - heading.length - totals.length;
  const { first, scroll } = useScroll(
    card.length,
    room,
    card.findIndex(({ phase }) => phase === (chosen?.phase ?? currentPhase)),
  );
  useSight('layout', choose ? first : '');
  const notes = wrap(stakes(view), width).map(theme.muted);
  const lines = [
    ...[...heading, ...card.slice(first, first + room), ...totals].map(({ line }) => line),
    ...(card.length + notes.length < room ? [''] : []),
    ...(card.length + notes.length <= room ? notes : []),
  ];
  const onClick = ({ x, y }: Cell): undefined => {
    const phase = y >= heading.length && y < heading.length + room && card[first + y - heading.length]?.phase;
    if (phase) choose?.({ seat: Math.floor((x - labelWidth) / column), phase });
  };
  const more = `${first > 0 ? '↑' : ''}${first + room < card.length ? '↓' : ''}`;
  return (
    <Panel
      title="Scorecard"
      size={size}
      lines={lines}
      footnote={more && `${more} more`}
      onClick={choose && onClick}
      onWheel={(step, isSideways) => (isSideways ? undefined : scroll(FINGER_ROWS * step))}
      spoken={() => spokenScores(props)}
    />
  );
}
