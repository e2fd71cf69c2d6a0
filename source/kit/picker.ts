import { useState } from 'react';
import { type Binding, stepOf, UP_DOWN } from './input/bindings';
import { type MouseHandlers, wheelAs } from './input/clickable';
import { left, unstyled } from './paint/text';
import type { Theme } from './paint/theme';
import type { Size } from './window';

/** A place in a list that may be far longer than its panel. */
export type List = {
  readonly index: number;
  readonly count: number;
  readonly page: number;
  moveTo(index: number): void;
};

export const clamp = (value: number, lowest: number, highest: number) =>
  Math.max(lowest, Math.min(highest, value));

const moveBy = (distance: (list: List) => number) => (list: List, key: string) =>
  list.moveTo(clamp(list.index + stepOf(key) * distance(list), 0, list.count - 1));

const isLong = ({ count }: List) => count > 1;

export const LIST_KEYS: Binding<List>[] = [
  { keys: UP_DOWN, shown: '↑↓', label: 'move', about: 'Move up or down', when: isLong, run: moveBy(() => 1) },
  {
    keys: ['pgup', 'pgdn', 'u', 'd'],
    about: 'Move by a page',
    when: isLong,
    run: moveBy(({ page }) => page),
  },
  {
    keys: ['home', 'end', 'g', 'e'],
    about: 'Go to the top or the end',
    when: isLong,
    run: moveBy(({ count }) => count),
  },
];

export function useList(count: number, page = 10): List {
  const [index, moveTo] = useState(0);
  return { index: clamp(index, 0, count - 1), count, page, moveTo };
}

/** The page of rows that the chosen one is on. Only those rows are ever laid out. */
export function pickerLines<Item>(
  items: readonly Item[],
  chosen: number | undefined,
  { width, height }: Size,
  theme: Theme,
  lineOf: (item: Item) => string,
  tailOf: (item: Item) => string = () => '',
): string[] {
  const first = Math.floor((chosen ?? 0) / height) * height;
  return items
    .slice(first, first + height)
    .map(
      (item, row) =>
        (first + row === chosen
          ? theme.cursor(left(`▸ ${unstyled(lineOf(item))}`, width))
          : `  ${lineOf(item)}`) + tailOf(item),
    );
}

export const placeIn = ({ index, count }: List) => (count > 0 ? `${index + 1} of ${count}` : '');

/** Handles the mouse over `pickerLines` that start on row `top`. A click chooses a row, and a second one is Enter. */
export const pickerMouse = (list: List, rows: number, top = 0): MouseHandlers => ({
  onWheel: wheelAs('up', 'down'),
  onClick({ y }) {
    const index = Math.floor(Math.max(0, list.index) / rows) * rows + y - top;
    if (y < top || y >= top + rows || index >= list.count) return undefined;
    list.moveTo(index);
    return index === list.index ? 'enter' : undefined;
  },
});
