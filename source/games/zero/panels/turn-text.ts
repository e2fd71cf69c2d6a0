import { at, range } from '../../../base/arrays';
import { listed, plural } from '../../../base/words';
import { shortName, widthOf } from '../../../kit/paint/text';
import { type BoardView, linesOf, type Point, type Space } from '../board';
import { bonusOf, PICKS_A_TURN, TARGET } from '../bonus';
import { pointsAt } from '../coach/aims';
import type { Means } from '../coach/estimates';
import { specialNamed } from '../specials/registry';
import type { Turn } from '../state';
import { playerToMove, type ZeroView } from '../view';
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
export function scoreToBeat({ players, toMove }: ZeroView): number | undefined {
  const highest = Math.max(...players.map(({ score }) => score));
  return toMove !== undefined && highest >= TARGET ? highest : undefined;
}

export function pickText({ shown: view, isMine, awaitsChoice, takesEnter }: ZeroControls): [string, string] {
  const { picks, board } = view;
  const toGo = Math.min(PICKS_A_TURN - picks.length, board.left);
  const task = awaitsChoice
    ? 'Move to a space'
    : takesEnter
      ? `Capture ${plural(toGo, 'space')}`
      : 'Your turn';
  const opening = isMine
    ? `${task}${view.canUseSpecial ? ', or s for a special' : ''}`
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

export function aimText(
  aim: Aim,
  board: BoardView,
  cursor: Point,
  means: Means | undefined,
): [string, string] {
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
