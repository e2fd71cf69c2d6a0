import { lineChart, rowOf, type Series } from '../../kit/line-chart';
import { inside, Panel } from '../../kit/panel';
import { right, shortName, widthOf } from '../../kit/text';
import { seatHue } from '../../kit/theme';
import { type Size, useWindow } from '../../kit/window';
import { at } from '../arrays';
import type { GameView } from '../game';

const AXIS_WIDTH = 5;

/** From the start, and after each round: how far a seat was ahead of its best rival. Alone, that is its score. */
const leadsOf = ({ race }: GameView, seat: number) => [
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

export function LeadPanel({
  view,
  size,
  isSpoken = false,
}: {
  view: GameView;
  size: Size;
  isSpoken?: boolean;
}) {
  const { theme, ascii } = useWindow();
  const { width, height } = inside(size);
  const { players, race } = view;
  const title = players.length > 1 ? 'The lead, round by round' : 'Score, round by round';
  const spoken = () =>
    isSpoken
      ? players.map(({ name }, seat) => `${name} by round: ${race.map((scores) => scores[seat]).join(', ')}`)
      : [];
  if (race.length === 0) {
    return (
      <Panel
        title={title}
        size={size}
        lines={[theme.muted('Drawn after the first round.')]}
        spoken={spoken}
      />
    );
  }

  // Of two players, one's lead is the other's lag: a single line, in the color of whoever is ahead.
  const isDuel = players.length === 2;
  const series = (isDuel ? players.slice(0, 1) : players).map(
    (_, seat): Series => ({
      values: leadsOf(view, seat),
      paintAt: (lead) => theme.ink[seatHue(isDuel && lead < 0 ? 1 : seat)],
    }),
  );
  const values = series.flatMap((line) => line.values);
  const margin = isDuel ? Math.ceil(Math.max(...values.map(Math.abs)) / 5) : 0;
  const scale = { lowest: Math.min(-margin, ...values), highest: Math.max(1, margin, ...values) };

  const nameWidth = Math.min(Math.floor(width / 4), Math.max(...players.map(({ name }) => widthOf(name))));
  const ends = series.map((line) => rowOf(line.values.at(-1) ?? 0, scale, height));
  const seatOnRow = placeNames(isDuel ? [0, height - 1] : ends, height);
  const axis = new Map([
    [rowOf(0, scale, height), '0'],
    [0, `${players.length > 1 ? '+' : ''}${scale.highest}`],
    [height - 1, isDuel ? `+${-scale.lowest}` : String(scale.lowest || 0)],
  ]);
  const plot = lineChart(
    series,
    scale,
    { width: width - AXIS_WIDTH - nameWidth - 1, height },
    theme.muted,
    ascii,
  );
  const lines = plot.map((line, row) => {
    const seat = seatOnRow[row];
    const name =
      seat === undefined ? '' : theme.ink[seatHue(seat)](shortName(at(players, seat).name, nameWidth));
    return `${theme.muted(right(axis.get(row) ?? '', AXIS_WIDTH - 1))} ${line} ${name}`;
  });
  return (
    <Panel title={title} size={size} lines={lines} footnote={`to round ${race.length}`} spoken={spoken} />
  );
}
