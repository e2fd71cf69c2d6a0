import { at, clamp, sum } from '../../../base/arrays';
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

/** In a scorecard narrower than this, each player's phase is told under the scores. */
const ONE_LINE = 76;
const LEAST_NAME = 7;

export const wideScorecardHeight = (players: number, width: number) =>
  (players + 1) * (width - 4 < ONE_LINE ? 2 : 1) + 2;

export function needs(player: DicePlayer, isLong: boolean): string {
  if (player.left || hasFinished(player)) return progressOf(player);
  const { description } = phaseNumbered(phaseOf(player));
  return `${right(phaseOf(player), 2)}: ${isLong ? description : description.replace(/(set|run) of/g, '$1').replace('one', 'a')}`;
}

type Column = { readonly heading: string; readonly width: number; cell(seat: number): string };

/** The scorecard with a row for each player. Every figure in a row stands under its own heading. */
export function WideScorecard(props: CardProps) {
  const { view, winChances, size, chosen, choose } = props;
  const { theme } = useWindow();
  const { width } = inside(size);
  const { players } = view;
  const [isNarrow, isRoomy] = [width < ONE_LINE, width >= 102];
  const cellWidth = width >= 110 ? 4 : 3;
  const bonusOf = (seat: number) => fivePhaseBonus(at(players, seat)) + at(players, seat).finishBonus;
  const chanceOf = (seat: number) => theme.accent(percent(winChances?.[seat] ?? 0));
  const needsOf = (seat: number) =>
    (seat === view.toMove ? theme.heading : theme.muted)(needs(at(players, seat), isRoomy));
  const missesOf = (seat: number) => {
    const { penalty, misses } = at(players, seat);
    return theme.muted(penalty > 0 ? `-${penalty}` : String(sum(misses)));
  };
  const needsWidth = isRoomy ? 24 : 18;
  const wanted: (Column | false | undefined)[] = [
    ...PHASE_NUMBERS.map((phase) => ({
      heading: String(phase),
      width: cellWidth,
      cell: (seat: number) => phaseCell(props, seat, phase, theme),
    })),
    !isNarrow && {
      heading: 'Bonus',
      width: 6,
      cell: (seat) => (bonusOf(seat) > 0 ? theme.good(`+${bonusOf(seat)}`) : ''),
    },
    !isNarrow && (isRoomy || isSolitaire(view)) && { heading: 'Miss', width: 5, cell: missesOf },
    {
      heading: width < 44 ? 'Sum' : 'Total',
      width: width < 44 ? 5 : 6,
      cell: (seat) => theme.strong(String(at(players, seat).score)),
    },
    !isNarrow && winChances && { heading: 'Win', width: 5, cell: chanceOf },
    !isNarrow && {
      heading: left('  On phase', needsWidth),
      width: needsWidth,
      cell: (seat) => left(` ${needsOf(seat)}`, needsWidth),
    },
  ];
  const columns = wanted.flatMap((column) => column || []);
  const nameWidth = clamp(width - sum(columns.map((column) => column.width)), LEAST_NAME, 24);
  const row = (name: string, textOf: (column: Column) => string) =>
    left(name, nameWidth) + columns.map((column) => right(textOf(column), column.width)).join('');
  // While a score is being corrected, the mark is its player's.
  const marked = { ...view, toMove: chosen?.seat ?? view.toMove };

  /** What a narrow card has no columns for, each with its own word. */
  const noteOn = (seat: number) => {
    const { penalty } = at(players, seat);
    const extras = [
      bonusOf(seat) > 0 && theme.good(`+${bonusOf(seat)}${winChances ? '' : ' bonus'}`),
      penalty > 0 && theme.muted(`-${penalty} misses`),
      winChances && `${chanceOf(seat)} ${theme.muted('to win')}`,
    ];
    return spread(
      nameTag(marked, seat, nameWidth, theme) + needsOf(seat),
      extras.filter(Boolean).join(' '),
      width,
    );
  };
  const seats = [...players.keys()];
  const lines = [
    theme.muted(row('', ({ heading }) => heading)),
    ...seats.map((seat) => row(nameTag(marked, seat, nameWidth, theme), ({ cell }) => cell(seat))),
    ...(isNarrow ? [theme.muted('─'.repeat(width)), ...seats.map(noteOn)] : []),
  ];
  const onClick = ({ x, y }: Cell): undefined =>
    void choose?.({ seat: y - 1, phase: 1 + Math.floor((x - nameWidth) / cellWidth) });
  return (
    <Panel
      title="Scorecard"
      size={size}
      lines={lines}
      onClick={choose && onClick}
      footnote={stakes(view)}
      spoken={() => spokenScores(props)}
    />
  );
}
