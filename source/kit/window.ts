import { createContext, use } from 'react';
import type { Clock } from '../base/clock';
import type { PageAction, PageState, Sight } from '../base/page';
import type { Abilities, Settings } from '../base/settings';
import type { Theme } from './paint/theme';

export type Cell = { readonly x: number; readonly y: number };

type Pointer = Cell &
  // The second half of a double click mostly counts for nothing: it would land on what the first has brought up.
  (
    | { readonly type: 'click'; readonly isSecond?: boolean }
    | { readonly type: 'wheel'; readonly step: number; readonly isSideways: boolean }
  );

/** Whatever is no key: the mouse, a paste, or what is done beside a browser's screen. */
export type OtherInput = Pointer | { readonly type: 'paste'; readonly text: string } | PageAction;

/** How the key or the click that is now being handled came about. */
export type Origin = {
  readonly arrivedAt: number;
  /** The time since the same key, if that came right before it. */
  readonly sinceSameKey: number;
  /** False if a click or a button stands for the key. */
  readonly isTyped: boolean;
  /** What the player had on their screen. Only a browser tells that. */
  readonly sight?: Sight;
};

/** A window's keyboard and mouse, apart from the keys themselves, which come through Ink. */
export type Input = {
  readonly origin: Origin;
  /** What the newest frame shows. */
  readonly sight: Sight;
  noteChange(part: keyof Sight): void;
  /** When Enter arrived, if it is the latest key. */
  readonly lastEnterAt: number | undefined;
  /** Keeps further keys waiting, in order, until the function that it returns is called. */
  hold(): () => void;
  /** Puts a key ahead of those that wait. This is how a click acts. */
  press(name: string): void;
  listen(listener: (event: OtherInput) => void): () => void;
};

export type Size = { readonly width: number; readonly height: number };

export const SMALLEST: Size = { width: 46, height: 19 };

/** What a terminal is taken to have if it does not say. Below this, screens show one thing at a time. */
export const STANDARD: Size = { width: 80, height: 24 };

/** From this height on, a narrow window has room for more than one thing. */
export const TALL = 28;

export const isCompact = ({ width, height }: Size) => width < STANDARD.width || height < STANDARD.height;

/** The page makes a cell at least 7.5 by 15 pixels, so this many rows are enough for a finger. */
export const FINGER_ROWS = 3;

export type DisplayMode = Pick<Settings, 'screenReader' | 'mouse' | 'alerts'>;

/** What a terminal offers to the screens that it shows. */
export type Device = {
  readonly size: Size;
  /** Whether the real window is larger than a host allows. */
  readonly isClamped?: boolean;
  /** Whether its connection has dropped, and may come back. */
  readonly isAway?: boolean;
  readonly abilities: Abilities;
  readonly clock: Clock;
  readonly input: Input;
  setMode(mode: DisplayMode): void;
  placeCursor(cursor: Cell | undefined): void;
  tellPage(change: PageState): void;
  say(sentence: string): void;
  copy(text: string): void;
  quit(): void;
};

/** One person's window and how they like it. On a host, every session has its own. */
export type Window = Device &
  Settings & {
    readonly theme: Theme;
    /** Whether it is played by finger. Then there are buttons in place of the footer, and no prompt names a key. */
    readonly isTouch: boolean;
  };

export const WindowContext = createContext<Window | undefined>(undefined);

/** Applies a change at once. The promise is that of remembering it. */
export const ChangeSettingsContext = createContext<(change: Partial<Settings>) => Promise<void>>(
  async () => {},
);

export function useWindow(): Window {
  const window = use(WindowContext);
  if (!window) throw new Error('A screen was drawn without a window');
  return window;
}
