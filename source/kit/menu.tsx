import SelectInput from 'ink-select-input';
import { createContext, use, useState } from 'react';
import { at } from '../base/arrays';
import { type Action, useFeedback } from './feedback';
import { useScroll } from './hooks';
import { type Binding, bind, DIGITS, UP_DOWN } from './input/bindings';
import { Clickable, wheelAs } from './input/clickable';
import { howTo } from './input/prompts';
import { useSight } from './input/sight';
import { Lines } from './lines';
import { left, widthOf } from './paint/text';
import { Speech } from './speech';
import { type Cell, FINGER_ROWS, useWindow } from './window';

export type MenuItem = {
  readonly id: string;
  readonly label: string;
  /** A sentence shown while the item is highlighted. */
  readonly about?: string;
  readonly choose: Action;
};

const CHOOSE_KEY: Binding<unknown> = {
  keys: ['enter'],
  label: 'choose',
  buttons: {},
  about: 'Choose the highlighted item',
};

/** How to choose a menu's item, as in "Press Enter" or "Tap it". */
export const useHowToChoose = () => howTo(at(bind([CHOOSE_KEY], {}), 0), useWindow());

export const MENU_KEYS: Binding<unknown>[] = [
  { keys: UP_DOWN, shown: '↑↓', label: 'move', about: 'Move through the menu' },
  CHOOSE_KEY,
  { keys: DIGITS.slice(0, 9), about: 'Choose the item at that place' },
];

/** The height of a menu with all of its items in sight. A finger gets a box for each, and keys a border around all. */
export const menuHeight = (count: number, isTouch: boolean) => (isTouch ? FINGER_ROWS * count : count + 2);

/** `shown` has the ids of the items in sight, and `hasMore` whether there are others above and below. */
const MenuContext = createContext({ width: 0, isFocused: true, shown: [''], hasMore: [false, false] });

const NoIndicator = () => null;

/** The columns before a label, inside any border. */
const INDENT = 3;
/** A click this near to one of a value's arrows counts as on it. */
const ARROW_REACH = 3;

type ItemProps = { readonly label: string; readonly value?: string; readonly isSelected?: boolean };

function Item({ label, value = '', isSelected }: ItemProps) {
  const { theme, isTouch } = useWindow();
  const { width, isFocused, shown, hasMore } = use(MenuContext);
  const isLit = isSelected && isFocused;
  if (!isTouch) {
    const line = left(` ${isLit ? '▸' : ' '} ${label}`, width);
    return <Lines width={width} lines={[isLit ? theme.cursor(line) : line]} />;
  }
  if (!shown.includes(value)) return null;
  const border = isLit ? theme.accent : theme.muted;
  const rule = (note: string | false | undefined) => `${note ? ` ${note} ─` : ''}`.padStart(width - 2, '─');
  const lines = [
    border(`╭${rule(value === shown[0] && hasMore[0] && '↑ more')}╮`),
    `${border('│')}  ${(isLit ? theme.strong : theme.plain)(left(`${isLit ? '▸' : ' '} ${label}`, width - 4))}${border('│')}`,
    border(`╰${rule(value === shown.at(-1) && hasMore[1] && '↓ more')}╯`),
  ];
  return <Lines width={width} lines={lines} />;
}

/** The key for a click in this column of a label, which may have a value between arrows. */
function keyAt(label: string, x: number): string {
  const isNear = (at: number) => at >= 0 && Math.abs(x - widthOf(label.slice(0, at))) <= ARROW_REACH;
  if (!label.endsWith('›')) return 'enter';
  return isNear(label.length - 1) ? 'right' : isNear(label.indexOf('‹')) ? 'left' : 'enter';
}

type Props = {
  readonly items: readonly MenuItem[];
  readonly highlighted: MenuItem | undefined;
  readonly onHighlight: (id: string) => void;
  readonly width: number;
  /** With touch, a menu that is higher than this scrolls. */
  readonly height: number;
  readonly isFocused?: boolean;
};

export function Menu({ items, highlighted, onHighlight, width, height, isFocused = true }: Props) {
  const { attempt } = useFeedback();
  const index = highlighted ? items.indexOf(highlighted) : 0;
  const { isTouch } = useWindow();
  const rowHeight = isTouch ? FINGER_ROWS : 1;
  const rows = isTouch ? Math.floor(height / rowHeight) : items.length;
  const { first, swipe } = useScroll(items.length, rows, index);
  const shown = items.slice(first, first + rows).map(({ id }) => id);
  useSight('layout', shown.join());
  // SelectInput keeps its own place, so it is started anew whenever the highlight has moved without it.
  const [own, setOwn] = useState({ index, starts: 0 });
  if (own.index !== index) setOwn({ index, starts: own.starts + 1 });
  const follow = ({ value }: { value: MenuItem['id'] }) => {
    setOwn({ ...own, index: items.findIndex(({ id }) => id === value) });
    onHighlight(value);
  };
  const onClick = ({ x, y }: Cell) => {
    const item = items[first + Math.floor(y / rowHeight)];
    onHighlight(item?.id ?? '');
    return keyAt(item?.label ?? '', x - (isTouch ? INDENT + 2 : INDENT));
  };
  const spoken =
    highlighted && isFocused
      ? [`${highlighted.label}, ${index + 1} of ${items.length}`, highlighted.about ?? '']
      : [];
  return (
    <>
      <Clickable onClick={onClick} onWheel={isTouch ? swipe : wheelAs('up', 'down')}>
        <MenuContext value={{ width, isFocused, shown, hasMore: [first > 0, first + rows < items.length] }}>
          <SelectInput
            key={[own.starts, ...items.map(({ id }) => id)].join()}
            items={items.map(({ id, label }) => ({ label, value: id }))}
            initialIndex={index}
            isFocused={isFocused}
            indicatorComponent={NoIndicator}
            itemComponent={Item}
            onHighlight={follow}
            onSelect={({ value }) => attempt(() => items.find(({ id }) => id === value)?.choose())}
          />
        </MenuContext>
      </Clickable>
      <Speech texts={spoken} />
    </>
  );
}
