import { useState } from 'react';
import { clamp } from '../base/arrays';
import { useScroll } from './hooks';
import { type Binding, stepOf, UP_DOWN } from './input/bindings';
import { wheelAs } from './input/clickable';
import { useSight } from './input/sight';
import { left, unstyled, wrap } from './paint/text';
import { inside, Panel } from './panel';
import { type Cell, FINGER_ROWS, type Size, useWindow } from './window';

/** A place in a list that may be far longer than its panel. */
export type List = {
  readonly index: number;
  readonly count: number;
  readonly page: number;
  moveTo(index: number): void;
};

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

export const placeIn = ({ index, count }: List) => (count > 0 ? `${index + 1} of ${count}` : '');

type Props<Item> = {
  readonly title: string;
  readonly size: Size;
  readonly items: readonly Item[];
  /** While its index is -1, no row is chosen and the keys act elsewhere. */
  readonly list: List;
  lineOf(item: Item): string;
  /** Names a row, in a list whose rows come and go by themselves. */
  idOf?(item: Item): string;
  /** The end of a row, which is not highlighted, and where it starts. */
  readonly tail?: { readonly from: number; textOf(item: Item): string };
  secondLineOf?(item: Item): string;
  readonly heading?: string;
  /** Lines under the rows, and how many to leave room for. */
  readonly below?: { readonly lines: readonly string[]; readonly height: number };
  /** What to say if there is no row. */
  readonly empty?: string;
  /** Said while no row is chosen, after the number of those that are out of sight. */
  readonly note?: string;
  /** Whether a finger's first tap is Enter too. */
  readonly opensAtOnce?: boolean;
  spoken(): readonly string[];
};

/** A list in a panel. Only the rows in sight are laid out. A click chooses a row, and a second one is Enter. */
export function ListPanel<Item>(props: Props<Item>) {
  const { title, size, items, list, lineOf, tail, secondLineOf, heading, below, empty = '', note } = props;
  const { theme, isTouch } = useWindow();
  const { width, height } = inside(size);
  const top = heading === undefined ? [] : [theme.muted(heading)];
  const rowHeight = isTouch ? FINGER_ROWS : secondLineOf ? 2 : 1;
  const rows = Math.max(1, Math.floor((height - top.length - (below?.height ?? 0)) / rowHeight));
  const swiped = useScroll(items.length, rows, list.index);
  // Keys turn whole pages, so that a step redraws two rows and not all of them.
  const first = isTouch ? swiped.first : Math.floor(Math.max(0, list.index) / rows) * rows;
  useSight(
    'layout',
    [first, ...items.slice(first, first + rows).flatMap((item) => props.idOf?.(item) ?? [])].join(),
  );

  const linesOf = (item: Item, row: number) => {
    const line =
      first + row === list.index
        ? theme.cursor(left(`▸ ${unstyled(lineOf(item))}`, tail?.from ?? width))
        : `  ${lineOf(item)}`;
    const lines = [line + (tail?.textOf(item) ?? ''), ...(secondLineOf ? [secondLineOf(item)] : [])];
    return isTouch ? [...lines, '', ''].slice(0, 2).concat(theme.muted('─'.repeat(width))) : lines;
  };
  const onClick = ({ y }: Cell) => {
    const row = Math.floor((y - top.length) / rowHeight);
    if (row < 0 || row >= rows || first + row >= items.length) return undefined;
    list.moveTo(first + row);
    return first + row === list.index || (isTouch && props.opensAtOnce) ? 'enter' : undefined;
  };
  const isActive = list.index >= 0;
  const more = [items.length > rows && `${items.length - rows} more`, note].filter(Boolean).join(', ');
  return (
    <Panel
      title={title}
      size={size}
      lines={[
        ...(items.length > 0
          ? [...top, ...items.slice(first, first + rows).flatMap(linesOf)]
          : wrap(empty, width).filter(Boolean).map(theme.muted)),
        ...(below?.lines ?? []),
      ]}
      footnote={isActive ? placeIn(list) : more}
      isActive={isActive}
      onClick={onClick}
      onWheel={isTouch ? swiped.swipe : wheelAs('up', 'down')}
      spoken={props.spoken}
    />
  );
}
