import { at, sum } from '../../../base/arrays';
import { percent, plural } from '../../../base/words';
import { left, right, shortName, spread } from '../../../kit/paint/text';
import type { Theme } from '../../../kit/paint/theme';
import { inside, Panel } from '../../../kit/panel';
import { type Cell, type Size, useWindow } from '../../../kit/window';
import { nameAndLevel, nameTag } from '../../panels/players';
import { AFTER_FIRST_FINISH, progressOf } from '../narration';
import { bestScore, LAST_PHASE, PHASE_NUMBERS, phaseNumbered } from '../phases';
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
export function phaseCell({ view, chosen }: CardProps, seat: number, phase: number, theme: Theme): string {
  const player = view.players[seat];
  const score = player?.scores[phase - 1];
  if (chosen?.seat === seat && chosen.phase === phase) return theme.cursor(`▸${score ?? '··'}`);
  if (score === undefined)
    return player && !player.left && phase === phaseOf(player)
      ? (seat === view.toMove ? theme.heading : theme.muted)('··')
      : '';
  const last = view.turns.at(-1);
  const isFresh = !view.isKeeping && last?.seat === seat && last.phase === phase;
  return (isFresh ? theme.fill.green : theme.plain)(String(score));
}

export type CardCell = { readonly seat: number; readonly phase: number };

export type CardProps = {
  readonly view: DiceView;
  readonly winChances?: readonly number[];
  readonly size: Size;
  /** On the scorepad: the score that is being corrected. */
  readonly chosen?: CardCell;
  choose?(cell: CardCell): void;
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

/** The scorecard with a row for each player, which leaves room for their names. */
export function WideScorecard(props: CardProps) {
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
      PHASE_NUMBERS.map((phase) => phaseCell(props, seat, phase, theme)),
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
