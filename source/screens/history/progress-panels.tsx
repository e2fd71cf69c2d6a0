import { plural } from '../../base/words';
import { playGrade } from '../../games/grades';
import { lineChart } from '../../kit/paint/line-chart';
import { left, right, wrap } from '../../kit/paint/text';
import { inside, Panel } from '../../kit/panel';
import { type Size, useWindow } from '../../kit/window';
import { type Progress, RECENT_GAMES, type Tally, WINS_TO_MOVE_UP } from '../../study/progress';

type Props = { readonly progress: Progress; readonly size: Size };

const AXIS_WIDTH = 5;

const graded = (loss: number) => `${loss.toFixed(1)} (${playGrade(loss)})`;

function trendSentences({ lately, atFirst, coached }: Progress): string[] {
  return [
    lately === undefined
      ? 'No game without the coach has been reviewed yet.'
      : `Lately ${graded(lately)}${atFirst === undefined ? '' : `, from ${graded(atFirst)}`}.`,
    ...(coached === undefined ? [] : [`With the coach on: ${coached.toFixed(1)}.`]),
  ];
}

export function TrendPanel({ progress, size }: Props) {
  const { theme, ascii } = useWindow();
  const { width, height } = inside(size);
  const { trend } = progress;
  const words = trendSentences(progress).flatMap((sentence) => wrap(sentence, width));
  const room = { width: width - AXIS_WIDTH, height: height - words.length };
  const highest = Math.max(1, ...trend);
  const axis = new Map([
    [0, highest.toFixed(1)],
    [room.height - 1, '0'],
  ]);
  const chart =
    trend.length > 1 && room.height > 1
      ? lineChart(
          [{ values: trend, paintAt: () => theme.accent }],
          { lowest: 0, highest },
          room,
          theme.muted,
          ascii,
        )
      : [];
  return (
    <Panel
      title="Points lost for each choice"
      size={size}
      lines={[
        ...words,
        ...chart.map((line, row) => `${theme.muted(right(axis.get(row) ?? '', AXIS_WIDTH - 1))} ${line}`),
      ]}
      footnote={chart.length > 0 ? 'oldest to latest' : ''}
      spoken={() => ['Points lost for each choice', ...trendSentences(progress)]}
    />
  );
}

export function TopicsPanel({ progress: { topics }, size }: Props) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const most = topics[0]?.loss || 1;
  const lines = topics.map(
    ({ name, loss }) =>
      `${left(name, 23)}${theme.strong(right(loss.toFixed(1), 5))} ${theme.accent('━'.repeat(Math.round((loss / most) * (width - 29))))}`,
  );
  const spoken = () => topics.slice(0, 3).map(({ name, loss }) => `${name} costs ${loss.toFixed(1)} a game`);
  return (
    <Panel
      title="Points lost in a game, and where"
      size={size}
      lines={lines.length > 0 ? lines : [theme.muted('Needs a game without the coach.')]}
      spoken={spoken}
    />
  );
}

const tallyText = ({ won, played }: Tally) => (played > 0 ? `${won} of ${played}` : '-');

function nextStep({ next }: Progress): string {
  if (!next) return '';
  if (next.played === 0) return `Next: cpu:${next.cpu}.`;
  const record = `won ${next.won} of the last ${plural(next.played, 'game')}`;
  return `Next: cpu:${next.cpu}, ${record}.${next.won < WINS_TO_MOVE_UP ? ` Aim for ${WINS_TO_MOVE_UP} of ${RECENT_GAMES}.` : ''}`;
}

export const rivalsHeight = ({ rivals }: Progress) => rivals.length + 5;

export function RivalsPanel({ progress, size }: Props) {
  const { theme } = useWindow();
  const { width } = inside(size);
  const column = Math.min(16, Math.floor((width - 12) / 2));
  const row = (name: string, uncoached: string, coached: string) =>
    left(name, 12) + right(uncoached, column) + right(coached, column);
  const lines = [
    theme.muted(row('', 'On your own', 'Coached')),
    ...progress.rivals.map(({ cpu, uncoached, coached }) =>
      row(`cpu:${cpu}`, tallyText(uncoached), tallyText(coached)),
    ),
    ...wrap(nextStep(progress), width).map(theme.good),
  ];
  const spoken = () => [
    ...progress.rivals.map(
      ({ cpu, uncoached, coached }) =>
        `Against ${cpu}: won ${uncoached.won} of ${uncoached.played}, and ${coached.won} of ${coached.played} coached`,
    ),
    nextStep(progress),
  ];
  return <Panel title="Wins against the CPUs" size={size} lines={lines} spoken={spoken} />;
}
