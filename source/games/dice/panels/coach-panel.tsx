import { at } from '../../../base/arrays';
import { percent } from '../../../base/words';
import { Lines } from '../../../kit/lines';
import { left, right, spread, widthOf, wrap } from '../../../kit/paint/text';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import { WaitingCoach } from '../../panels/coaching';
import { goalOf } from '../coach/goals';
import { countedBy, keepPhrase, reasonFor, winPercent } from '../coach/phrases';
import type { Outlook } from '../coach/solver/outlooks';
import { ALL_PLACES, maskOf } from '../die';
import type { DiceView } from '../view';
import type { DiceControls } from './controls';

const LABEL_WIDTH = 6;
/** In less room than this, the border's two lines go to the words. */
const leastBordered = ({ width }: Size) => (width >= 60 ? 6 : 7);

type Row = { label: string; places: readonly number[]; outlook?: Outlook; isEstimate?: boolean };

type Props = { readonly view: DiceView; readonly coach: DiceControls['coach']; readonly size: Size };

/** The player's own keep once they have begun one, the best keep, and the reason for that. */
export function CoachPanel({ view, coach, size }: Props) {
  const { theme } = useWindow();
  const hasBorder = size.height >= leastBordered(size);
  const { width, height } = hasBorder ? inside(size) : { width: size.width - 2, height: size.height };
  const { advice, isAsked, isEstimate } = coach;
  if (!advice)
    return <WaitingCoach text={isAsked ? 'Thinking…' : 'The coach speaks after your roll.'} size={size} />;

  const goal = goalOf(view);
  const best = at(advice.best, 0);
  const isUnchosen = view.kept.length === 0;
  // Until a die is kept, a phase that is made is the thing to beat.
  const asItLies = advice.outlooks[maskOf(ALL_PLACES)];
  const chosen = isUnchosen ? (asItLies?.chance ? asItLies : undefined) : coach.outlook;
  const reason = reasonFor(goal, { dice: view.dice, best, chosen, isUnchosen }, advice.need);
  const rows: Row[] = [
    { label: 'Best', places: best.places, outlook: best },
    ...(isUnchosen ? [] : [{ label: 'Yours', places: view.kept, outlook: coach.outlook, isEstimate }]),
  ];

  const keepOf = ({ places }: Row) => keepPhrase(view.dice, places, goal.phase);
  const figuresOf = ({ outlook, isEstimate }: Row) => {
    if (!outlook) return 'estimating';
    const worth = goal.kind === 'win' ? `${winPercent(outlook)} wins` : `${outlook.points.toFixed(1)} points`;
    return `${isEstimate ? '~' : ''}${percent(outlook.chance)} made, ${worth}`;
  };
  const [bestLines = [], ownLines = [theme.muted('Yours none kept yet')]] = rows.map((row, index) => {
    const [keep, figures] = [left(row.label, LABEL_WIDTH) + keepOf(row), figuresOf(row)];
    const fits = widthOf(`${keep} ${figures}`) <= width;
    return (fits ? [spread(keep, figures, width)] : [keep, right(figures, width)]).map(
      index === 0 ? theme.good : theme.strong,
    );
  });
  const whole = wrap(reason, width);
  // A sentence is shown whole or not at all.
  const words = bestLines.length + whole.length <= height ? whole : wrap(reason.replace(/\. .*/, '.'), width);
  // The table shows the player's own keep too, so its row is the one to go.
  const hasRoom = bestLines.length + ownLines.length + words.length <= height;
  const lines = [...(hasRoom ? ownLines : []), ...bestLines, ...words].slice(0, height);
  if (!hasBorder) return <Lines width={size.width} lines={lines.map((line) => ` ${line}`)} />;
  return (
    <Panel
      title="Coach"
      size={size}
      lines={lines}
      footnote={
        !isUnchosen && chosen && isEstimate
          ? 'mixed colors: an estimate'
          : `assumes best play, counts ${countedBy(goal) ?? "this turn's points"}`
      }
      spoken={() => [...rows.map((row) => `Coach, ${row.label}: ${keepOf(row)}: ${figuresOf(row)}`), reason]}
    />
  );
}
