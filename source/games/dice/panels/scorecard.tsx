import { at, sum } from '../../../base/arrays';
import { percent, plural } from '../../../base/words';
import { left, right, shortName, spread, unstyled, wrap } from '../../../kit/paint/text';
import { seatHue, type Theme } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { type Cell, type Size, useWindow } from '../../../kit/window';
import { nameAndLevel, nameTag } from '../../panels/players';
import { AFTER_FIRST_FINISH, progressOf } from '../narration';
import { bestScore, LAST_PHASE, listedPhase, PHASE_NUMBERS, phaseNumbered } from '../phases';
import {
  BONUS,
  BONUS_PHASE,
  BONUS_TARGET,
  type DicePlayer,
  firstFiveSum,
  fivePhaseBonus,
  hasFinished,
  MISS_COST,
  phaseOf,
} from '../scorecard';
import { isSolitaire } from '../state';
import { type DiceView, playerInFocus } from '../view';

/** What is at stake for the player to move. */
export function stakes(view: DiceView): string {
  if (view.toMove === undefined) return '';
  const player = playerInFocus(view);
  const phase = phaseOf(player);
  if (phase === LAST_PHASE && view.contenders.includes(view.toMove))
    return `Making phase 10 now earns ${BONUS} more.`;
  if (view.isEnding) return `${AFTER_FIRST_FINISH[view.options.ending]}.`;
  const misses = isSolitaire(view) ? `Each miss costs ${MISS_COST} at the end.` : '';
  if (phase > BONUS_PHASE) return misses;
  const needed = BONUS_TARGET - firstFiveSum(player);
  const most = sum(PHASE_NUMBERS.slice(phase - 1, BONUS_PHASE).map(bestScore));
  const bonus = isSolitaire(view) ? 'The bonus' : `${shortName(player.name, 8)}'s bonus`;
  if (needed > most) return `${bonus} is out of reach.`;
  const phases = phase === BONUS_PHASE ? 'phase 5' : `phases ${phase}-5`;
  return needed > 0 ? `${bonus} needs ${needed} from ${phases}.` : misses;
}

/** A phase's score, or dots where it is being tried. The score that has just been written stands out. */
function phaseCell(view: DiceView, seat: number, phase: number, theme: Theme): string {
  const player = view.players[seat];
  const score = player?.scores[phase - 1];
  if (score === undefined)
    return player && !player.left && phase === phaseOf(player)
      ? (seat === view.toMove ? theme.heading : theme.muted)('··')
      : '';
  const last = view.turns.at(-1);
  const isFresh = !view.isKeeping && last?.seat === seat && last.phase === phase;
  return (isFresh ? theme.fill.green : theme.plain)(String(score));
}

type CardProps = {
  readonly view: DiceView;
  readonly winChances?: readonly number[];
  readonly size: Size;
};

/** The chances come later than the scores, and have a sentence of their own so that no score is said twice. */
export const spokenScores = ({ view: { players }, winChances }: Omit<CardProps, 'size'>) => [
  ...players.map(
    (player) => `${nameAndLevel(player)} has ${plural(player.score, 'point')}, ${progressOf(player)}`,
  ),
  winChances
    ? `Chances to win: ${players.map(({ name }, seat) => `${name} ${percent(at(winChances, seat))}`).join(', ')}`
    : '',
];

const SHORT_LABEL = 15;
const LONG_LABEL = 24;

function shortPhase(phase: number): string {
  const groups = phaseNumbered(phase).groups.map(({ kind, size }) => `${kind} ${size}`);
  return `${right(phase, 2)} ${groups.join(', ')}`;
}

/** The scorecard with a row for each phase, for a large window. */
export function TallScorecard(props: CardProps) {
  const { view, winChances, size } = props;
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const { players, toMove } = view;
  const isLong = width - LONG_LABEL >= 9 * players.length;
  const column = Math.min(14, Math.floor((width - (isLong ? LONG_LABEL : SHORT_LABEL)) / players.length));
  const row = (
    label: string,
    cell: (player: DicePlayer & { score: number }, seat: number) => string | number,
  ) =>
    left(label, width - column * players.length) +
    players.map((player, seat) => right(cell(player, seat), column)).join('');

  const currentPhase = toMove === undefined ? 0 : phaseOf(playerInFocus(view));
  const labelOf = isLong ? listedPhase : shortPhase;
  const phaseRow = (phase: number) =>
    row((phase === currentPhase ? theme.heading : theme.plain)(labelOf(phase)), (_, seat) =>
      phaseCell(view, seat, phase, theme),
    );
  const bonusRow = (
    label: string,
    bonusOf: (player: DicePlayer) => number,
    isSettled: (player: DicePlayer) => boolean,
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
      theme.muted(player.left ? 'out' : hasFinished(player) ? 'done' : String(phaseOf(player))),
    ),
  ];
  const notes = wrap(stakes(view), width).map(theme.muted);
  const lines = [...card, ...(card.length + notes.length < height ? [''] : []), ...notes];
  return <Panel title="Scorecard" size={size} lines={lines} spoken={() => spokenScores(props)} />;
}

/** In a scorecard narrower than this, each player takes two lines, and so does the heading. */
const ONE_LINE = 76;
const FIGURE_WIDTH = 6;
const CHANCE_WIDTH = 5;

export const wideScorecardHeight = (players: number, width: number) =>
  (players + 1) * (width - 4 < ONE_LINE ? 2 : 1) + 2;

export function needs(player: DicePlayer, isLong: boolean): string {
  if (player.left || hasFinished(player)) return progressOf(player);
  const { description } = phaseNumbered(phaseOf(player));
  return `${right(phaseOf(player), 2)}: ${isLong ? description : description.replace(/(set|run) of/g, '$1').replace('one', 'a')}`;
}

export type CardCell = { readonly seat: number; readonly phase: number };

/** The scorecard with a row for each player, which leaves room for their names. */
export function WideScorecard(
  props: CardProps & { readonly chosen?: CardCell; choose?(cell: CardCell): void },
) {
  const { view, winChances, size, chosen, choose } = props;
  const { theme } = useWindow();
  const { width, height } = inside(size);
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

  /** A name with its figures, on one line or two. */
  const linesOf = (name: (width: number) => string, scores: string, total: string, phase: string) =>
    width >= ONE_LINE
      ? [name(nameWidth) + scores + total + phase]
      : [spread(name(width - needsWidth - totalWidth - 1) + total, left(phase, needsWidth), width), scores];
  // While a score is being corrected, the mark is its player's.
  const marked = { ...view, toMove: chosen?.seat ?? view.toMove };

  const rows = view.players.flatMap((player, seat) => {
    const bonus = fivePhaseBonus(player) + player.finishBonus;
    const scores = figures(
      PHASE_NUMBERS.map((phase) => {
        const cell = phaseCell(view, seat, phase, theme);
        return chosen?.seat === seat && chosen.phase === phase
          ? theme.cursor(`▸${unstyled(cell) || '··'}`)
          : cell;
      }),
      bonus > 0 ? theme.good(`+${bonus}`) : '',
      theme.muted(player.penalty > 0 ? `-${player.penalty}` : String(sum(player.misses))),
    );
    const total =
      theme.strong(right(player.score, FIGURE_WIDTH)) +
      (winChances ? theme.accent(right(percent(at(winChances, seat)), CHANCE_WIDTH)) : '');
    const phase = (seat === view.toMove ? theme.heading : theme.muted)(` ${needs(player, isRoomy)}`);
    return linesOf((across) => nameTag(marked, seat, across, theme), scores, total, phase);
  });
  const totals = right('Total', FIGURE_WIDTH) + (winChances ? right('Win', CHANCE_WIDTH) : '');
  const header = linesOf((across) => left('', across), heading, totals, '  On phase');
  const linesEach = header.length;
  // Where not all fit, the player who is chosen or to move stays in sight.
  const room = Math.floor(height / linesEach) - 1;
  const first = Math.max(0, (marked.toMove ?? 0) + 1 - room);
  const onClick = ({ x, y }: Cell): undefined => {
    const phase = 1 + Math.floor((x - (width >= ONE_LINE ? nameWidth : 0)) / cellWidth);
    if (y >= linesEach) choose?.({ seat: first + Math.floor(y / linesEach) - 1, phase });
  };
  return (
    <Panel
      title="Scorecard"
      size={size}
      lines={[...header.map(theme.muted), ...rows.slice(first * linesEach, (first + room) * linesEach)]}
      onClick={choose && onClick}
      footnote={stakes(view)}
      spoken={() => spokenScores(props)}
    />
  );
}
