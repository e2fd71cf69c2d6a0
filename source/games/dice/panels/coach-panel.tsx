import { inside, Panel } from '../../../kit/panel';
import { left, right, spread } from '../../../kit/text';
import { type Size, useViewer } from '../../../kit/viewer';
import { percent } from '../../words';
import { keepPhrase, outlookPhrase } from '../coach/phrases';
import type { Outlook } from '../coach/solver/outlooks';
import { phaseOf } from '../scorecard';
import { type DiceView, playerInFocus } from '../view';
import type { Coach } from './use-coach';

const RANKS = ['Best', '2nd', '3rd'];
/** From this width on there is room for whole sentences. */
const WIDE = 70;

type Entry = { label: string; places: readonly number[]; outlook?: Outlook; isEstimate?: boolean };

export function CoachPanel({ view, coach, size }: { view: DiceView; coach: Coach; size: Size }) {
  const { theme } = useViewer();
  const { width } = inside(size);
  const { advice, isAsked, outlook, isEstimate } = coach;
  if (!advice) {
    const waiting = isAsked ? 'Thinking…' : 'The coach speaks after your roll.';
    return (
      <Panel title="Coach" size={size} lines={[theme.muted(waiting)]} spoken={() => ['The coach is on']} />
    );
  }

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
  const sentence = (entry: Entry) => `${keepOf(entry)}: ${oddsOf(entry)}`;
  const columns = (entry: Entry) => {
    const { outlook, isEstimate } = entry;
    const odds =
      outlook && `${isEstimate ? '~' : ''}${percent(outlook.chance)} ${right(outlook.points.toFixed(1), 4)}`;
    return spread(keepOf(entry), odds ?? '…', width - 6);
  };
  const lines = entries.map((entry, row) =>
    ([theme.strong, theme.good][row] ?? theme.muted)(
      left(entry.label, 6) + (width >= WIDE ? sentence : columns)(entry),
    ),
  );
  return (
    <Panel
      title={width >= WIDE ? 'Coach' : 'Coach: to make it, average points'}
      size={size}
      lines={lines}
      footnote={outlook && isEstimate ? 'mixed colors: an estimate' : 'a takes the best'}
      spoken={() => entries.map((entry) => `Coach, ${entry.label}: ${sentence(entry)}`)}
    />
  );
}
