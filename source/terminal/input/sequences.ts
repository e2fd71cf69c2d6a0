import type { OtherInput } from '../../kit/window';

export const ESC = '\x1b';

/** Esc as the kitty protocol writes it, which Ink takes at once and never joins to the next key. */
export const UNMISTAKABLE_ESC = `${ESC}[27u`;

/** A key is written so that Ink's parser will name it. */
export type InputEvent = { readonly type: 'key'; readonly sequence: string } | OtherInput;

/** The window has gained or lost the keyboard. */
export type Focus = { readonly type: 'focus'; readonly isFocused: boolean };

/** What follows the Esc for an arrow with any modifier, Home, End, Delete, a page key or a shell's word key. */
const KEY = /^([[O][A-DHF]|\[1;\d[A-D]|O[cd]|\[[13-8]~|\[27u|[bdf\x7f])$/;

/** In application mode the keypad sends Esc, O and one of these. */
const KEYPAD = new Map([...'pqrstuvwxyMln'].map((final, index) => [`O${final}`, '0123456789\r,.'[index]]));

/** A button going down, in SGR's form. */
const PRESS = /^\[<(\d+);(\d+);(\d+)M$/;
const LEFT_BUTTON = '0';
/** Up, down, left and right. */
const WHEEL = ['64', '65', '66', '67'];

/** What a whole escape sequence means. Most mean nothing here: other keys, and a terminal's own replies. */
export function eventOf(sequence: string): InputEvent | Focus | undefined {
  const body = sequence.slice(1);
  if (body === '[I' || body === '[O') return { type: 'focus', isFocused: body === '[I' };
  if (KEY.test(body)) return { type: 'key', sequence };
  const typed = KEYPAD.get(body);
  if (typed) return { type: 'key', sequence: typed };

  const [, button, column, row] = PRESS.exec(body) ?? [];
  const place = { x: Number(column) - 1, y: Number(row) - 1 };
  if (button === LEFT_BUTTON) return { type: 'click', ...place };
  const way = WHEEL.indexOf(button ?? '');
  return way < 0 ? undefined : { type: 'wheel', step: way % 2 === 0 ? -1 : 1, isSideways: way > 1, ...place };
}

const BY_NAME: Record<string, string> = {
  enter: '\r',
  esc: UNMISTAKABLE_ESC,
  space: ' ',
  tab: '\t',
  backspace: '\x7f',
  up: `${ESC}[A`,
  down: `${ESC}[B`,
  right: `${ESC}[C`,
  left: `${ESC}[D`,
  home: `${ESC}[H`,
  end: `${ESC}[F`,
  pgup: `${ESC}[5~`,
  pgdn: `${ESC}[6~`,
};

/** What a terminal would send for a key that a binding names. */
export const sequenceOf = (name: string) => BY_NAME[name] ?? name;
