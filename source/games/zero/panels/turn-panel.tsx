import { Box } from 'ink';
import { useState } from 'react';
import { at, range } from '../../../base/arrays';
import { listed, plural } from '../../../base/words';
import { Column, Lines } from '../../../kit/lines';
import { Menu, menuHeight } from '../../../kit/menu';
import { clip, shortName, widthOf, wrap, wrapWithin } from '../../../kit/paint/text';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import { isCheered, ribbon } from '../../panels/ribbon';
import { meritsOf, outcome } from '../../view';
import { type BoardView, linesOf, type Point, type Space } from '../board';
import { bonusOf, PICKS_A_TURN, targetOf } from '../bonus';
import { pointsAt } from '../coach/aims';
import type { Means } from '../coach/estimates';
import { reasonFor } from '../coach/phrases';
import { SPECIAL_NAMES, specialNamed } from '../specials/registry';
import type { Turn } from '../state';
import { isDoubleOrSpecial, playerToMove, type ZeroView } from '../view';
import { cluesAt } from './board-panel';
import { type Aim, aimWithCursor, type ZeroControls } from './controls';

function doublingHint(picks: readonly number[]): string {
  if (picks.length < 2) return 'A match, a rise or a fall doubles it.';
  if (bonusOf(picks)) return 'A match: this turn doubles.';
  const inOrder = range(9, 1).filter((next) => !picks.includes(next) && bonusOf([...picks, next]));
  const [first] = inOrder;
  const match = `Doubles on ${listed(picks, 'or')}`;
  if (first === undefined) return `${match}.`;
  const span = inOrder.length > 1 ? `${first} to ${inOrder.at(-1)}` : first;
  return `${match}, or on ${span} (${bonusOf([...picks, first])}).`;
}

/** Once someone has reached the target in a round that is being finished, the score to beat. */
export function scoreToBeat(view: ZeroView): number | undefined {
  const highest = Math.max(...meritsOf(view.players));
  return view.toMove !== undefined && highest >= targetOf(view) ? highest : undefined;
}

function pickText({
  shown: view,
  isMine,
  awaitsChoice,
  takesEnter,
  isTouch,
}: ZeroControls): [string, string] {
  const { picks, board } = view;
  const toGo = Math.min(PICKS_A_TURN - picks.length, board.left);
  const task = awaitsChoice
    ? 'Move to a space'
    : takesEnter
      ? `${isTouch ? 'Tap' : 'Capture'} ${plural(toGo, 'space')}`
      : 'Your turn';
  const opening = isMine
    ? `${task}${view.canUseSpecial ? `, or ${isTouch ? 'use your' : 's for a'} special` : ''}`
    : `${playerToMove(view)?.name} is choosing`;
  const progress = `Picked ${picks.join(', ')}${isMine ? `: pick ${toGo} more` : ''}`;
  const toBeat = scoreToBeat(view);
  const hint =
    toBeat !== undefined && picks.length < 2
      ? `Last turn: ${toBeat + 1 - (playerToMove(view)?.score ?? 0)} would take the lead.`
      : doublingHint(picks);
  return [picks.length > 0 ? progress : opening, hint];
}

/** With clues the board's average would mislead, so an aim has a figure only from its clue or from the coach. */
function worthOf(
  board: BoardView,
  count: number,
  spaces: readonly Space[],
  means: Means | undefined,
): string {
  const lines = linesOf(board);
  if (!lines || spaces.length === 0)
    return `: expect ${((count * board.sum) / board.left).toFixed(1)} points`;
  const whole = [...lines.rows, ...lines.columns].find(
    (line) => line.spaces.length === count && spaces.every((space) => line.spaces.includes(space)),
  );
  if (whole) return `: exactly ${plural(whole.sum, 'point')}`;
  return means ? `: about ${pointsAt(means, spaces).toFixed(1)} points` : '';
}

function aimText(aim: Aim, board: BoardView, cursor: Point, means: Means | undefined): [string, string] {
  const special = specialNamed(aim.special);
  const points = aimWithCursor(aim, cursor);
  const next = special.aims[aim.points.length];
  const from = aim.points.map((point) => ` from ${point.join(',')}`).join('');
  const count = special.count(board, points);
  const expected = `Takes ${plural(count, 'space')}${worthOf(board, count, special.preview(board, points), means)}.`;
  return [
    `${special.title}${from}: ${next ? `choose the ${next}` : special.about}`,
    special.refusal(board, points) ?? expected,
  ];
}

/** A scored turn in one line, as fully as fits. */
export function turnNews(
  { players }: ZeroView,
  { seat, numbers, points, bonus, special }: Turn,
  width: number,
): string {
  const { name } = at(players, seat);
  const kind = special ? specialNamed(special).title : bonus && 'DOUBLE';
  const how = special ? plural(numbers.length, 'space') : numbers.join(' ');
  const forms = [
    kind && `${kind}! ${how}: ${name} +${points}`,
    kind ? `${kind}! ${name} +${points}` : `${name} took ${how}: +${points}`,
  ];
  return (
    forms.find((form) => form && widthOf(form) <= width - 4) ?? `${shortName(name, width - 10)} +${points}`
  );
}

type Props = { readonly controls: ZeroControls; readonly size: Size };

/** A panel with three lines in it. */
const LEAST_BORDERED = 5;
/** Below this width, a special has only its name. */
const NARROW = 30;

/** The menu of specials. Where its place is too low for it, it also covers the foot of the board. */
export function SpecialsMenu({ controls, size }: Props) {
  const [highlighted, setHighlighted] = useState<string>();
  const items = SPECIAL_NAMES.filter((name) => !specialNamed(name).isForCpus).map((id) => {
    const { title, about } = specialNamed(id);
    return {
      id,
      label: size.width < NARROW ? title : `${title}: ${about}`,
      choose: () => controls.chooseSpecial(id),
    };
  });
  const wanted = menuHeight(items.length, controls.isTouch) + (controls.isTouch ? 2 : 0);
  const height = Math.max(wanted, size.height);
  return (
    <Column {...size}>
      <Box position="absolute" marginTop={size.height - height}>
        <Panel title="Your one special" size={{ ...size, height }} lines={[]} isActive />
        <Box position="absolute" marginLeft={1} marginTop={1}>
          <Menu
            items={items}
            highlighted={items.find(({ id }) => id === highlighted) ?? items[0]}
            onHighlight={setHighlighted}
            width={size.width - 2}
            height={height - 2}
          />
        </Box>
      </Box>
    </Column>
  );
}

type TurnProps = Props & {
  readonly closing: string;
  /** Whether the coach has no panel of its own, and speaks here. */
  readonly hostsCoach: boolean;
};

/** What to do now, and what the last turn brought. A small window has it without a border. */
export function TurnPanel({ controls, size, closing, hostsCoach }: TurnProps) {
  const { theme } = useWindow();
  const { shown, isMine, aim, cursor, typed, reveal, coach } = controls;
  const hasBorder = size.height >= LEAST_BORDERED;
  const { width, height } = hasBorder ? inside(size) : { width: size.width - 2, height: size.height };

  const isOver = shown.toMove === undefined;
  const [task, hint] = isOver
    ? [outcome(shown.players), closing]
    : aim
      ? aimText(aim, shown.board, cursor, coach.means)
      : pickText(controls);
  const last = shown.picks.length === 0 && !aim ? shown.turns.at(-1) : undefined;
  const news = last && turnNews(shown, last, width);
  const linesForPicks = shown.picks.length > 0 ? 1 : 0;
  const reason = hostsCoach && coach.outlook && !aim && !typed ? reasonFor(shown, coach.outlook) : '';
  const advice = wrapWithin(reason, width, height - linesForPicks);
  // The advice comes before the news, and before a task that the footer tells as well.
  const room = height - advice.length;
  const lines = [
    ...(news && room > 1
      ? [
          isDoubleOrSpecial(last)
            ? ribbon(news, width, theme, isCheered(shown, last.seat) ? reveal.shine : undefined)
            : theme.muted(news),
        ]
      : []),
    ...(typed
      ? [`Row,column: ${theme.strong(typed)}█`]
      : wrap(task, width).map(isMine || isOver ? theme.heading : theme.plain)),
  ];
  const rest = wrapWithin(hint, width, Math.max(isOver ? 1 : 0, room - lines.length));
  const clues = isMine && !aim ? cluesAt(shown.board, cursor) : [];
  const fitting = [
    ...lines.slice(0, Math.max(linesForPicks, room - rest.length)),
    ...advice.map(theme.good),
    ...rest.map(isOver ? theme.strong : theme.muted),
    ...(clues.join(' ').length <= width ? [clues.join(' ')] : clues.flatMap((clue) => wrap(clue, width))),
  ];
  if (!hasBorder)
    return (
      <Lines width={size.width} lines={fitting.slice(0, height).map((line) => ` ${clip(line, width)}`)} />
    );
  return (
    <Panel
      title={isOver ? 'Game over' : 'This turn'}
      size={size}
      lines={fitting}
      spoken={() => ((isMine && controls.takesEnter) || isOver ? [task, hint] : [])}
    />
  );
}
