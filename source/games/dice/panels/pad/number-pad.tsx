import { DIGITS } from '../../../../kit/input/bindings';
import { Clickable } from '../../../../kit/input/clickable';
import { useSight } from '../../../../kit/input/sight';
import { Lines } from '../../../../kit/lines';
import { beside, center } from '../../../../kit/paint/text';
import { type Cell, FINGER_ROWS, useWindow } from '../../../../kit/window';
import { COLORS, type Color } from '../../die';

/** With `actsOnce`, a double tap is one tap. */
type PadKey = {
  readonly key: string;
  readonly label: string;
  readonly color?: Color;
  readonly actsOnce?: boolean;
};

export type PadRows = readonly (readonly PadKey[])[];

const keyed = (keys: string) => [...keys].map((key) => ({ key, label: key }));
const DELETE = { key: 'backspace', label: 'Del' };
const WRITE = { key: 'enter', label: 'OK', actsOnce: true };

/** As on a phone, and in two rows where there is no room for that. */
export const SCORE_PADS: readonly PadRows[] = [
  [keyed('123'), keyed('456'), keyed('789'), [DELETE, ...keyed('0'), WRITE]],
  [
    [...keyed(DIGITS.slice(0, 5).join('')), DELETE],
    [...keyed(DIGITS.slice(5).join('')), WRITE],
  ],
];

export const dicePad = (hasColors: boolean): PadRows => [
  [...keyed('56789'), { key: '0', label: '10' }],
  [...keyed('1234'), { key: 'w', label: 'W' }, DELETE],
  ...(hasColors ? [COLORS.map((color) => ({ key: color.charAt(0), label: color, color }))] : []),
];

/** One key for each person who can be picked, in rows of up to four. */
export const namePad = (keys: readonly PadKey[]): PadRows => {
  const half = keys.length > 4 ? Math.ceil(keys.length / 2) : keys.length;
  return [keys.slice(0, half), keys.slice(half)].filter((row) => row.length > 0);
};

export const padHeight = (rows: PadRows) => FINGER_ROWS * rows.length;

/** Keys for a finger. */
export function NumberPad({ rows, width }: { readonly rows: PadRows; readonly width: number }) {
  const { theme } = useWindow();
  const keyWidth = (row: readonly PadKey[]) => Math.floor(width / row.length);
  const art = ({ key, label, color }: PadKey, inner: number) => {
    const edge = color ? theme.ink[color] : key === 'enter' ? theme.accent : theme.muted;
    const rule = '─'.repeat(inner);
    return [edge(`╭${rule}╮`), edge('│') + theme.strong(center(label, inner)) + edge('│'), edge(`╰${rule}╯`)];
  };
  const keyAt = ({ x, y }: Cell) => {
    const row = rows[Math.floor(y / FINGER_ROWS)] ?? [];
    return row[Math.floor(x / keyWidth(row))];
  };
  useSight('layout', rows.flatMap((row) => row.map(({ key }) => key)).join());
  return (
    <Clickable onClick={(spot) => keyAt(spot)?.key} takesRepeats={(spot) => !keyAt(spot)?.actsOnce}>
      <Lines
        width={width}
        lines={rows.flatMap((row) => beside(row.map((key) => art(key, keyWidth(row) - 2))))}
      />
    </Clickable>
  );
}
