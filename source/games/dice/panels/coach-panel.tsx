import { at } from '../../../base/arrays';
import { percent } from '../../../base/words';
import { Lines } from '../../../kit/lines';
import { left, right, spread, widthOf, wrap, wrapWithin } from '../../../kit/paint/text';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import { WaitingCoach } from '../../panels/coaching';
import { goalOf } from '../coach/goals';
import { countedBy, keepPhrase, reasonFor, winPercent } from '../coach/phrases';
import type { Outlook } from '../coach/solver/outlooks';
import { ALL_PLACES, maskOf } from '../die';
import type { DiceView } from '../view';
import type { DiceControls } from './controls';

const RANKS = ['Best', '2nd', '3rd'];
const LABEL_WIDTH = 6;
/** In less room than this, the border's two lines go to the words. */
const LEAST_BORDERED = 6;

type Row = { label: string; places: readonly number[]; outlook?: Outlook; isEstimate?: boolean };

type Props = { readonly view: DiceView; readonly coach: DiceControls['coach']; readonly size: Size };

/** The player's keep, the best one and the reason for it, and then the next best as far as there is room. */
export function CoachPanel({ view, coach, size }: Props) {
  const { theme } = useWindow();
  const hasBorder = size.height >= LEAST_BORDERED;
  const { width, height } = hasBorder ? inside(size) : { width: size.width - 2, height: size.height };
  const { advice, isAsked, isEstimate } = coach;
  if (!advice)
    return <WaitingCoach text={isAsked ? 'Thinking…' : 'The coach speaks after your roll.'} size={size} />;

  const goal = goalOf(view);
  const counted = countedBy(goal);
  const best = at(advice.best, 0);
  // Until a die is kept, a phase that is made is the thing to beat.
  const asItLies = advice.outlooks[maskOf(ALL_PLACES)] ?? undefined;
  const isUntouched = view.kept.length === 0 && asItLies?.chance === 1;
  const yours: Row = isUntouched
    ? { label: 'Stop', places: ALL_PLACES, outlook: asItLies }
    : { label: 'Yours', places: view.kept, outlook: coach.outlook, isEstimate };
  const ranked = advice.best.map(
    (option, rank): Row => ({ label: at(RANKS, rank), places: option.places, outlook: option }),
  );
  const hasChosen = isUntouched || view.kept.length > 0;
  // A keep that looks better by its points needs an answer, even before anyone has chosen it.
  const rival = goal.kind === 'win' ? undefined : advice.best.find(({ points }) => points > best.points);
  const reason = reasonFor(goal, {
    dice: view.dice,
    best,
    ...(hasChosen ? { chosen: yours.outlook } : { chosen: rival, rival: rival?.places }),
  });

  /** A row's figures with their labels, from the fullest wording to the shortest. */
  const figuresOf = ({ outlook, isEstimate }: Row): string[] => {
    if (!outlook) return ['estimating'];
    const [chance, points] = [
      `${isEstimate ? '~' : ''}${percent(outlook.chance)}`,
      outlook.points.toFixed(1),
    ];
    const cost = best.value - outlook.value;
    const win = goal.kind === 'win' && `${winPercent(outlook)} to win`;
    const third = (unit: string) => win || (counted && `costs ${Math.max(0, cost).toFixed(1)} ${unit}`);
    return [
      [`${chance} to make it`, `${points} points on average`, third('points')],
      [`${chance} to make it`, `${points} pts on average`, third('pts')],
      [`${chance} made`, `${points} pts`, third('pts')],
      [`${chance} made ${win || `${points} pts`}`],
    ].map((parts) => parts.filter(Boolean).join(', '));
  };
  const keepOf = ({ label, places }: Row) =>
    left(label, LABEL_WIDTH) + keepPhrase(view.dice, places, goal.phase);
  const fits = (row: Row, form: number) => widthOf(`${keepOf(row)}  ${figuresOf(row)[form] ?? ''}`) <= width;
  const form = [0, 1, 2].find((one) => [yours, ...ranked].every((row) => fits(row, one))) ?? 3;
  const linesOf = (row: Row) => {
    const figures = figuresOf(row)[form] ?? at(figuresOf(row), 0);
    const paint = row === yours ? theme.strong : row === ranked[0] ? theme.good : theme.muted;
    return (
      fits(row, form) ? [spread(keepOf(row), figures, width)] : [keepOf(row), right(figures, width)]
    ).map(paint);
  };

  const reasonHeight = wrap(reason, width).length;
  const shown: string[] = [];
  // The reason names the best keep too, so its row is the first of the two to go.
  for (const lines of [yours, ...ranked].map(linesOf)) {
    if (shown.length + lines.length + reasonHeight > height) break;
    shown.push(...lines);
  }
  const lines = [...shown, ...wrapWithin(reason, width, height)];
  if (!hasBorder) return <Lines width={size.width} lines={lines.map((line) => ` ${line}`)} />;
  return (
    <Panel
      title="Coach"
      size={size}
      lines={lines}
      footnote={
        yours.outlook && yours.isEstimate
          ? 'mixed colors: an estimate'
          : `assumes best play, counts ${counted ?? "this turn's points"}`
      }
      spoken={() => [
        ...[yours, ...ranked].map(
          (row) =>
            `Coach, ${row.label}: ${keepPhrase(view.dice, row.places, goal.phase)}: ${figuresOf(row)[0]}`,
        ),
        reason,
      ]}
    />
  );
}
