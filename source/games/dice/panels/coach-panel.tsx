import { at } from '../../../base/arrays';
import { percent } from '../../../base/words';
import { left, right, spread } from '../../../kit/paint/text';
import { inside, Panel } from '../../../kit/panel';
import { type Size, useWindow } from '../../../kit/window';
import { WORTH_TELLING } from '../../coach';
import { WaitingCoach } from '../../panels/coaching';
import { goalOf } from '../coach/goals';
import { countedBy, keepPhrase, outlookPhrase, winPercent } from '../coach/phrases';
import type { Outlook } from '../coach/solver/outlooks';
import { phaseOf } from '../scorecard';
import { isSolitaire } from '../state';
import { type DiceView, playerInFocus } from '../view';
import type { DiceControls } from './controls';

const RANKS = ['Best', '2nd', '3rd'];
/** From this width on there is room for whole sentences. */
const WIDE = 70;

type Entry = { label: string; places: readonly number[]; outlook?: Outlook; isEstimate?: boolean };

export function CoachPanel({
  view,
  coach,
  size,
}: {
  view: DiceView;
  coach: DiceControls['coach'];
  size: Size;
}) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const { advice, isAsked, outlook, isEstimate } = coach;
  if (!advice)
    return <WaitingCoach text={isAsked ? 'Thinking…' : 'The coach speaks after your roll.'} size={size} />;

  const entries: Entry[] = [
    { label: 'Yours', places: view.kept, outlook, isEstimate },
    ...advice.best.map((option, rank) => ({
      label: RANKS[rank] ?? '',
      places: option.places,
      outlook: option,
    })),
  ];
  const keepOf = ({ places }: Entry) => keepPhrase(view.dice, places, phaseOf(playerInFocus(view)));
  const oddsOf = ({ outlook, isEstimate }: Entry) =>
    outlook ? `${isEstimate ? 'about ' : ''}${outlookPhrase(outlook)}` : 'estimating';
  // Where more counts than this turn's points, those do not explain the ranking, and a third figure has to.
  const goal = goalOf(view);
  const counted = countedBy(goal);
  const isForWin = goal.kind === 'win';
  const best = at(advice.best, 0);
  const thirdOf = ({ outlook }: Entry) => {
    if (!counted || !outlook) return '';
    if (isForWin) return winPercent(outlook);
    const cost = best.value - outlook.value;
    return cost < WORTH_TELLING ? '' : cost.toFixed(cost < 9.95 ? 1 : 0);
  };
  const sentence = (entry: Entry) => {
    const third = thirdOf(entry);
    return `${keepOf(entry)}: ${oddsOf(entry)}${third && (isForWin ? `, ${third} to win` : `, costs ${third}`)}`;
  };
  const gambles =
    isSolitaire(view) && entries.some(({ outlook }) => outlook && outlook.points > best.points + 1);
  const remark = gambles ? 'a retry (-5) beats a low score' : `counts ${counted ?? "this turn's points"}`;
  const columns = (entry: Entry) => {
    const { outlook, isEstimate } = entry;
    const odds =
      outlook && `${isEstimate ? '~' : ''}${percent(outlook.chance)} ${right(outlook.points.toFixed(1), 4)}`;
    const figures = (odds ?? '…') + (counted ? right(thirdOf(entry), isForWin ? 5 : 4) : '');
    const fits = keepOf(entry).length + figures.length < width - 6;
    return spread(fits ? keepOf(entry) : keepOf(entry).replace('keep ', ''), figures, width - 6);
  };
  const hasRoom = width >= WIDE && entries.every((entry) => sentence(entry).length <= width - 6);
  const lines = entries.map((entry, row) =>
    ([theme.strong, theme.good][row] ?? theme.muted)(
      left(entry.label, 6) + (hasRoom ? sentence : columns)(entry),
    ),
  );
  const headings = counted ? `points, ${isForWin ? 'win' : 'cost'}` : 'average points';
  return (
    <Panel
      title={hasRoom ? 'Coach' : `Coach: chance, ${headings}`}
      size={size}
      lines={lines}
      footnote={outlook && isEstimate ? 'mixed colors: an estimate' : remark}
      spoken={() => entries.map((entry) => `Coach, ${entry.label}: ${sentence(entry)}`)}
    />
  );
}
