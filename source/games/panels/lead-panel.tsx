import { at, range } from '../../base/arrays';
import { percent } from '../../base/words';
import { type ChartLine, lineChart, rowOf, type Scale } from '../../kit/paint/charts';
import { left, right, shortName, widthOf } from '../../kit/paint/text';
import { seatHue } from '../../kit/paint/theme';
import { inside, Panel } from '../../kit/panel';
import { type Cell, type Size, useWindow } from '../../kit/window';
import type { GameView } from '../view';

type Chances = readonly (readonly number[])[];

type ScoreHistory = Pick<GameView, 'players' | 'race'>;

const AXIS_WIDTH = 5;

/** With fewer rounds, a chart says nothing that the scores do not. */
export const hasChart = ({ race }: ScoreHistory) => race.length >= 4;

/** From the start, and after each round: how far a seat was ahead of its best rival. Alone, that is its score. */
const leadsOf = ({ race }: ScoreHistory, seat: number) => [
  0,
  ...race.map((scores) => at(scores, seat) - Math.max(0, ...scores.filter((_, other) => other !== seat))),
];

/** Each name gets the free row nearest to the end of its line. */
function placeNames(wantedRows: readonly number[], height: number): (number | undefined)[] {
  const seatOnRow = new Array<number | undefined>(height).fill(undefined);
  wantedRows.forEach((wanted, seat) => {
    const free = [...seatOnRow.keys()].filter((row) => seatOnRow[row] === undefined);
    const [nearest] = free.sort((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted));
    if (nearest !== undefined) seatOnRow[nearest] = seat;
  });
  return seatOnRow;
}

type Chart = {
  readonly title: string;
  /** A line for each seat. Two players share one line, as one's lead is the other's lag. */
  readonly lines: readonly (readonly number[])[];
  readonly scale: Scale;
  /** The axis labels at the top, at the horizontal rule and at the bottom. */
  readonly labels: readonly [string, string, string];
};

const firstName = ({ players }: ScoreHistory) => shortName(at(players, 0).name, 10);

function leadChart(view: ScoreHistory): Chart {
  const count = view.players.length;
  const lines = range(count === 2 ? 1 : count).map((seat) => leadsOf(view, seat));
  const values = lines.flat();
  const margin = count === 2 ? Math.ceil(Math.max(...values.map(Math.abs)) / 5) : 0;
  const [lowest, highest] = [Math.min(-margin, ...values), Math.max(1, margin, ...values)];
  // The scale leaves room for a player who never led, and a figure there would read as their lead.
  const label = (end: number, text: string) => (values.includes(end) ? text : '');
  return {
    title: `${['Score', `${firstName(view)}'s lead`][count - 1] ?? 'The lead'}, round by round`,
    lines,
    scale: { lowest, highest },
    labels: [label(highest, `${count > 1 ? '+' : ''}${highest}`), '0', label(lowest, String(lowest || 0))],
  };
}

/** Charts the chance to win. The horizontal rule marks an even chance. */
function chanceChart(view: ScoreHistory, chances: Chances): Chart {
  const count = at(chances, 0).length;
  return {
    title: `${count === 2 ? `${firstName(view)}'s` : 'The'} chance to win`,
    lines: range(count === 2 ? 1 : count).map((seat) => chances.map((round) => at(round, seat) - 1 / count)),
    scale: { lowest: -1 / count, highest: 1 - 1 / count },
    labels: ['100%', percent(1 / count), '0%'],
  };
}

type Props = {
  readonly view: ScoreHistory;
  /** The chances to win at the start and after each round. If given, they are drawn in place of the lead. */
  readonly chances?: Chances;
  readonly size: Size;
  readonly isSpoken?: boolean;
  /** Rounds to mark under the chart, and the one among them that stands out. */
  readonly marks?: {
    readonly rounds: readonly number[];
    readonly chosen?: number;
    onClick(round: number): string;
  };
};

export function LeadPanel({ view, chances, size, isSpoken = false, marks }: Props) {
  const { theme, ascii } = useWindow();
  const { width } = inside(size);
  // Under the lines are the rounds, and any marks.
  const height = inside(size).height - (marks ? 2 : 1);
  const { players, race } = view;
  const { title, lines: values, scale, labels } = chances ? chanceChart(view, chances) : leadChart(view);
  const byRound = (seat: number) =>
    (chances?.map((round) => percent(at(round, seat))) ?? race.map((scores) => scores[seat])).join(', ');
  const spoken = () =>
    isSpoken
      ? players.map(
          ({ name }, seat) => `${name}'s ${chances ? 'chance' : 'score'} by round: ${byRound(seat)}`,
        )
      : [];
  const isDuel = players.length === 2;
  const series = values.map(
    (line, seat): ChartLine => ({
      values: line,
      paintAt: (lead) => theme.ink[seatHue(isDuel && lead < 0 ? 1 : seat)],
    }),
  );
  const nameWidth = Math.min(Math.floor(width / 4), Math.max(...players.map(({ name }) => widthOf(name))));
  const seatOnRow = placeNames(
    isDuel ? [0, height - 1] : values.map((line) => rowOf(line.at(-1) ?? 0, scale, height)),
    height,
  );
  const axis = new Map([
    [rowOf(0, scale, height), labels[1]],
    [0, labels[0]],
    [height - 1, labels[2]],
  ]);
  const plotWidth = width - AXIS_WIDTH - nameWidth - 1;
  const plot = lineChart(series, scale, { width: plotWidth, height }, theme.muted, ascii);
  const rounds = at(values, 0).length - 1;
  const columnOf = (round: number) =>
    AXIS_WIDTH + Math.round((Math.min(round, rounds) / rounds) * (plotWidth - 1));
  /** A line with a text under each of these rounds, but for one that would run into the last. */
  const under = (start: string, some: readonly number[], textOf: (round: number) => string) =>
    some.reduce(
      (line, round) => (widthOf(line) > columnOf(round) ? line : left(line, columnOf(round)) + textOf(round)),
      start,
    );
  const step = Math.ceil((3 * rounds) / plotWidth);
  const numbered = range(rounds, 1).filter((round) => round % step === 0);
  const marked = [...new Set(marks?.rounds)].sort((one, other) => one - other);
  const markOf = (round: number) => (round === marks?.chosen ? theme.cursor('▲') : theme.bad('▲'));
  const foot = [...(marks ? [under('', marked, markOf)] : []), theme.muted(under('Round', numbered, String))];
  const onClick = ({ x }: Cell) => {
    const [nearest] = marked.toSorted(
      (one, other) => Math.abs(columnOf(one) - x) - Math.abs(columnOf(other) - x),
    );
    return nearest === undefined ? undefined : marks?.onClick(nearest);
  };
  const lines = plot.map((line, row) => {
    const seat = seatOnRow[row];
    const name =
      seat === undefined ? '' : theme.ink[seatHue(seat)](shortName(at(players, seat).name, nameWidth));
    return `${theme.muted(right(axis.get(row) ?? '', AXIS_WIDTH - 1))} ${line} ${name}`;
  });
  return (
    <Panel
      title={title}
      size={size}
      lines={[...lines, ...foot]}
      footnote={marked.length > 0 ? '▲ a mistake' : ''}
      onClick={marks && onClick}
      spoken={spoken}
    />
  );
}
