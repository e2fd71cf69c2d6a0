import type { Key } from 'ink';
import type { Button } from '../../base/page';

/** Buttons by their keys. */
type Buttons = Readonly<Record<string, string | undefined>>;

/** One record feeds input, the footer, a phone's buttons, the help screen and the key reference in the docs. */
export type Binding<Context> = {
  readonly keys: readonly string[];
  /** How the footer writes the keys, where the first of them would not do. */
  readonly shown?: string;
  /** Its word in the footer. Without one it appears only in the help. */
  readonly label?: string | ((context: Context) => string | undefined);
  /** Keeps its hint in the footer of a narrow window. */
  readonly isLasting?: boolean;
  /** On a phone, its label is a button, unless these take its place. With none, a tap on the screen does the same. */
  readonly buttons?: Buttons | ((context: Context) => Buttons | undefined);
  /** Puts its button with the lasting ones, apart from the screen's own actions. */
  readonly isAside?: boolean;
  /** Dims its button while it would be refused as too quick. */
  readonly isEarly?: (context: Context) => boolean;
  readonly opensField?: boolean;
  readonly about: string;
  readonly when?: (context: Context) => boolean;
  /** What the key does. It may refuse, or take time. It is left out where a menu handles the key itself. */
  readonly run?: (context: Context, key: string) => unknown;
};

/** A binding with what it acts on. */
export type Bound = {
  readonly binding: Binding<unknown>;
  readonly context: unknown;
  readonly applies: boolean;
  /** Its word in the footer. It has one only while it applies. */
  readonly label: string | undefined;
};

/**
 * Ties bindings to what they act on, for a screen's `bindings`.
 *
 * @example
 * const KEYS: Binding<{ undo(): void }>[] = [{ keys: ['z'], label: 'undo', about: 'Undo', run: ({ undo }) => undo() }];
 * const bindings = bind(KEYS, { undo });
 */
export const bind = <Context>(bindings: readonly Binding<Context>[], context: Context): Bound[] =>
  bindings.map((binding) => {
    const { when, label } = binding;
    const applies = when?.(context) ?? true;
    return {
      binding: binding as Binding<unknown>,
      context,
      applies,
      label: !applies ? undefined : typeof label === 'function' ? label(context) : label,
    };
  });

/** The binding that a key would run. Of two that apply, the earlier wins. */
export const ownerOf = (key: string, bindings: readonly Bound[]) =>
  bindings.find(({ applies, binding }) => applies && binding.keys.includes(key));

export const DIGITS = [...'1234567890'];
const ARROWS = ['up', 'down', 'left', 'right'];
const REPEATING = [...ARROWS, ...DIGITS, 'backspace'];

function labelsOf({ binding, context, label }: Bound, screenReader: boolean): Buttons {
  const { keys, shown, buttons } = binding;
  const given = typeof buttons === 'function' ? buttons(context) : buttons;
  if (given && (!screenReader || Object.keys(given).length > 0)) return given;
  // Someone who cannot see the screen cannot tap it either, and moves a cursor instead.
  const arrows = screenReader ? ARROWS.filter((arrow) => keys.includes(arrow)) : [];
  return {
    ...(shown === undefined && { [keys[0] ?? '']: label?.replace(' ▲', '') }),
    ...Object.fromEntries(arrows.map((arrow) => [arrow, arrow])),
  };
}

/** The buttons for the bindings that apply now. Of two for one key the earlier wins, as at a keyboard. */
export function buttonsOf(bindings: readonly Bound[], screenReader = false): (Button & { about: string })[] {
  return bindings.flatMap((bound) => {
    if (!bound.applies) return [];
    const { isLasting, isAside = isLasting, opensField, about } = bound.binding;
    const isEarly = bound.binding.isEarly?.(bound.context);
    return Object.entries(labelsOf(bound, screenReader)).flatMap(([key, label]) => {
      const takesRepeats = REPEATING.includes(key) || undefined;
      return label && ownerOf(key, bindings) === bound
        ? { key, label, isAside, isEarly, takesRepeats, opensField, about }
        : [];
    });
  });
}

/** The key that a browser's Back presses, and whether that closes only a part of the screen, such as a field. */
export function backOf(bindings: readonly Bound[]) {
  const { keys = [] } = ownerOf('esc', bindings)?.binding ?? {};
  return { key: keys.includes('q') ? 'q' : 'esc', isPart: keys.length > 0 && keys[0] !== 'q' };
}

export const SIDEWAYS = ['left', 'right', 'h', 'l'];
export const UP_DOWN = ['up', 'down', 'k', 'j'];
export const BACK = ['q', 'esc'];

/** -1 for a key that goes up, left or back, and 1 for its opposite. */
export const stepOf = (key: string) =>
  ['left', 'h', 'up', 'k', 'pgup', 'u', 'home', 'g'].includes(key) ? -1 : 1;

/** What the digit keys type on AZERTY without Shift. */
const AZERTY_DIGITS = [...`&é"'(-è_çà`];

const NAMED: readonly (readonly [keyof Key, string])[] = [
  ['upArrow', 'up'],
  ['downArrow', 'down'],
  ['leftArrow', 'left'],
  ['rightArrow', 'right'],
  ['pageUp', 'pgup'],
  ['pageDown', 'pgdn'],
  ['home', 'home'],
  ['end', 'end'],
  ['return', 'enter'],
  ['escape', 'esc'],
  ['tab', 'tab'],
  ['backspace', 'backspace'],
  ['delete', 'delete'],
];

export function keyName(input: string, key: Key): string {
  const named = NAMED.find(([flag]) => key[flag])?.[1];
  if (named === 'esc') return named;
  if (key.ctrl || key.meta) return `${key.ctrl ? 'ctrl' : 'alt'}-${named ?? input}`;
  if (named) return named;
  return input === ' ' ? 'space' : (DIGITS[AZERTY_DIGITS.indexOf(input)] ?? input.toLowerCase());
}

/** All of a binding's keys, for the help and the docs. */
export const keyList = (keys: readonly string[]) =>
  keys
    .join(' ')
    .replace(DIGITS.join(' '), '0-9')
    .replace(DIGITS.slice(0, 9).join(' '), '1-9')
    .replace('left right h l up down k j', 'arrows h j k l');
