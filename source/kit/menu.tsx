import SelectInput from 'ink-select-input';
import { createContext, use, useState } from 'react';
import { type Action, useFeedback } from './feedback';
import { type Binding, DIGITS, UP_DOWN } from './input/bindings';
import { Clickable, wheelAs } from './input/clickable';
import { Lines } from './lines';
import { left } from './paint/text';
import { Speech } from './speech';
import { type Cell, useWindow } from './window';

export type MenuItem = {
  readonly id: string;
  readonly label: string;
  /** A sentence shown while the item is highlighted. */
  readonly about?: string;
  readonly choose: Action;
};

export const MENU_KEYS: Binding<unknown>[] = [
  { keys: UP_DOWN, shown: '↑↓', label: 'move', about: 'Move through the menu' },
  { keys: ['enter'], label: 'choose', about: 'Choose the highlighted item' },
  { keys: DIGITS.slice(0, 9), about: 'Choose the item at that place' },
];

const MenuContext = createContext({ width: 0, isFocused: true });

const NoIndicator = () => null;

function Item({ label, isSelected }: { readonly label: string; readonly isSelected?: boolean }) {
  const { theme } = useWindow();
  const { width, isFocused } = use(MenuContext);
  const line =
    isSelected && isFocused ? theme.cursor(left(` ▸ ${label}`, width)) : left(`   ${label}`, width);
  return <Lines width={width} lines={[line]} />;
}

type Props = {
  readonly items: readonly MenuItem[];
  readonly highlighted: MenuItem | undefined;
  readonly onHighlight: (id: string) => void;
  readonly width: number;
  readonly isFocused?: boolean;
};

export function Menu({ items, highlighted, onHighlight, width, isFocused = true }: Props) {
  const { attempt } = useFeedback();
  const index = highlighted ? items.indexOf(highlighted) : 0;
  // SelectInput keeps its own place, so it is started anew whenever the highlight has moved without it.
  const [own, setOwn] = useState({ index, starts: 0 });
  if (own.index !== index) setOwn({ index, starts: own.starts + 1 });
  const follow = ({ value }: { value: MenuItem['id'] }) => {
    setOwn({ ...own, index: items.findIndex(({ id }) => id === value) });
    onHighlight(value);
  };
  const onClick = ({ y }: Cell) => {
    onHighlight(items[y]?.id ?? '');
    return 'enter';
  };
  const spoken =
    highlighted && isFocused
      ? [`${highlighted.label}, ${index + 1} of ${items.length}`, highlighted.about ?? '']
      : [];
  return (
    <>
      <Clickable onClick={onClick} onWheel={wheelAs('up', 'down')}>
        <MenuContext value={{ width, isFocused }}>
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
