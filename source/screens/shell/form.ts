import { type Binding, SIDEWAYS, stepOf } from '../../kit/input/bindings';
import { MENU_KEYS, type MenuItem } from '../../kit/menu';
import { clip, left } from '../../kit/paint/text';

/** A menu item with a value that the sideways keys step through. */
export type FormRow = MenuItem & { turn?(step: number): unknown };

export const FORM_KEYS: Binding<FormRow | undefined>[] = [
  ...MENU_KEYS,
  {
    keys: SIDEWAYS,
    shown: '←→',
    label: 'change',
    about: 'Change the highlighted value',
    when: (row) => row?.turn !== undefined,
    run: (row, key) => row?.turn?.(stepOf(key)),
  },
];

/** The value `step` places on, going round. From a value that is not listed, the first. */
export function turned<T>(values: readonly T[], current: T, step: number): T {
  const index = values.indexOf(current);
  return values.at(index < 0 ? 0 : (index + step) % values.length) ?? current;
}

export const formLabel = (name: string, value: string) => `${left(name, 14)}‹ ${clip(value, 21)} ›`;
