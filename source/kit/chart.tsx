import { inside, Panel } from './panel';
import { right, shortName } from './text';
import { seatHue, seatLetter, type Theme } from './theme';
import { type Size, useWindow } from './window';

type Race = readonly (readonly number[])[];

const AXIS_WIDTH = 4;
const BARS = '▁▂▃▄▅▆▇█';

export function sparkline(values: readonly number[]): string {
  const lowest = Math.min(...values);
  const span = Math.max(...values) - lowest || 1;
  return values.map((value) => BARS[Math.round(((value - lowest) / span) * (BARS.length - 1))]).join('');
}

export function bar(share: number, width: number): [filled: string, empty: string] {
  const filled = Math.floor(Math.min(1, share) * width);
  return ['█'.repeat(filled), '░'.repeat(width - filled)];
}

/** Each seat's letter marks its score after a round, and dots join them. */
function plot(race: Race, { width, height }: Size, top: number, theme: Theme): string[][] {
  const grid = Array.from({ length: height }, () => new Array<string>(width).fill(' '));
  const seats = [...(race[0] ?? []).keys()];
  // Every seat has columns of its own, so that close scores never hide each other.
  const lastColumn = width - seats.length;
  const put = (seat: number, round: number, score: number, mark: string) => {
    const row = grid[Math.round((1 - Math.max(0, score) / top) * (height - 1))];
    if (row) row[Math.round((round / race.length) * lastColumn) + seat] = theme.ink[seatHue(seat)](mark);
  };
  const scoreAt = (round: number, seat: number) => race[round - 1]?.[seat] ?? 0;
  for (const seat of seats) {
    for (let column = 0; column < lastColumn; column += Math.max(2, seats.length)) {
      const round = (column / lastColumn) * race.length;
      const [before, after] = [scoreAt(Math.floor(round), seat), scoreAt(Math.ceil(round), seat)];
      put(seat, round, before + (after - before) * (round % 1), '·');
    }
  }
  race.forEach((scores, round) => {
    for (const seat of seats) put(seat, round + 1, scores[seat] ?? 0, seatLetter(seat));
  });
  return grid;
}

type Props = {
  readonly race: Race;
  readonly names: readonly string[];
  readonly size: Size;
  readonly isSpoken?: boolean;
};

export function RacePanel({ race, names, size, isSpoken = false }: Props) {
  const { theme } = useWindow();
  const { width, height } = inside(size);
  const top = Math.max(1, ...race.flat());
  const grid = plot(race, { width: width - AXIS_WIDTH - 1, height: height - 1 }, top, theme);
  const axis = (row: number) => right(row === 0 ? top : row === grid.length - 1 ? 0 : '', AXIS_WIDTH - 1);
  const nameWidth = Math.floor(width / names.length) - 3;
  const legend = names.map((name, seat) =>
    theme.ink[seatHue(seat)](`${seatLetter(seat)} ${shortName(name, nameWidth)}`),
  );
  const chart = [
    ...grid.map((cells, row) => theme.muted(`${axis(row)} │`) + cells.join('')),
    legend.join(' '),
  ];
  const spoken = () =>
    names.map((name, seat) => `${name} by round: ${race.map((scores) => scores[seat]).join(', ')}`);
  return (
    <Panel
      title="Scores by round"
      size={size}
      lines={race.length > 0 ? chart : [theme.muted('Drawn as the rounds are played.')]}
      footnote={race.length > 0 ? `round ${race.length}` : ''}
      spoken={isSpoken ? spoken : () => []}
    />
  );
}
