import type { Size } from '../window';
import type { Paint } from './theme';

const BARS = '▁▂▃▄▅▆▇█';

export function sparkline(values: readonly number[]): string {
  const lowest = Math.min(...values);
  const span = Math.max(...values) - lowest || 1;
  return values.map((value) => BARS[Math.round(((value - lowest) / span) * (BARS.length - 1))]).join('');
}

export function bar(share: number, width: number): [filled: string, empty: string] {
  const filled = Math.floor(Math.max(0, Math.min(1, share)) * width);
  return ['█'.repeat(filled), '░'.repeat(width - filled)];
}

export type ChartLine = { readonly values: readonly number[]; paintAt(value: number): Paint };

export type Scale = { readonly lowest: number; readonly highest: number };

/** A cell has an upper and a lower half. These characters fill neither, the upper, the lower and both. */
const BLOCKS = [...' ▀▄█'];
const ASCII = [...' -_|'];

const halfRowOf = (value: number, { lowest, highest }: Scale, height: number) =>
  Math.round(((highest - value) / (highest - lowest)) * (2 * height - 1));

export const rowOf = (value: number, scale: Scale, height: number) => halfRowOf(value, scale, height) >> 1;

function valueAt(values: readonly number[], share: number): number {
  const place = share * (values.length - 1);
  const [before = 0, after = before] = values.slice(Math.floor(place));
  return before + (after - before) * (place % 1);
}

/** Unbroken lines over a rule at zero. A later series is drawn over an earlier one. */
export function lineChart(
  all: readonly ChartLine[],
  scale: Scale,
  { width, height }: Size,
  rule: Paint,
  ascii: boolean,
): string[] {
  const cells = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => ({ halves: 0, paint: rule })),
  );
  const zeroRow = rowOf(0, scale, height);
  for (const { values, paintAt } of all) {
    // The rule is drawn in the middle of its row, so a value near zero keeps to its own side of that.
    const opening = values.find((value) => value !== 0) ?? 0;
    const halfOf = (value: number) => {
      const half = halfRowOf(value, scale, height);
      return (value || opening) > 0 ? Math.min(half, 2 * zeroRow) : Math.max(half, 2 * zeroRow + 1);
    };
    let previous = halfOf(values[0] ?? 0);
    for (let column = 0; column < width; column++) {
      const value = valueAt(values, column / (width - 1));
      const half = halfOf(value);
      // The column is filled from beside the last point, so that a steep line has no gaps.
      const from = previous + Math.sign(half - previous);
      for (let at = Math.min(from, half); at <= Math.max(from, half); at++) {
        const cell = cells[at >> 1]?.[column];
        if (cell) Object.assign(cell, { halves: cell.halves | (1 << (at % 2)), paint: paintAt(value) });
      }
      previous = half;
    }
  }
  const empty = (row: number) => (row === zeroRow ? rule(ascii ? '.' : '─') : ' ');
  return cells.map((line, row) =>
    line
      .map(({ halves, paint }) => (halves ? paint((ascii ? ASCII : BLOCKS)[halves] ?? '') : empty(row)))
      .join(''),
  );
}
