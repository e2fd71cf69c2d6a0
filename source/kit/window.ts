import { createContext, use } from 'react';
import type { Clock } from '../base/clock';
import type { Settings } from '../base/settings';
import type { Input, Point } from './input';
import type { Theme } from './paint/theme';

export type Size = { readonly width: number; readonly height: number };

export const SMALLEST: Size = { width: 46, height: 19 };

/** What a terminal is taken to have if it does not say. Below this, screens show one thing at a time. */
export const STANDARD: Size = { width: 80, height: 24 };

export const isCompact = ({ width, height }: Size) => width < STANDARD.width || height < STANDARD.height;

export type Abilities = {
  readonly colors: 'none' | 'few' | 'many';
  /** A palette that the player chose still wins over this. */
  readonly wantsNoColor: boolean;
  readonly hasUnicode: boolean;
  /** Whether it understands escape sequences at all. */
  readonly hasControls: boolean;
};

export type DisplayMode = Pick<Settings, 'screenReader' | 'mouse'>;

/** What a terminal offers to the screens that it shows. */
export type Device = {
  readonly size: Size;
  /** Whether the real window is larger than a host allows. */
  readonly isClamped?: boolean;
  readonly abilities: Abilities;
  readonly clock: Clock;
  readonly input: Input;
  setMode(mode: DisplayMode): void;
  placeCursor(cursor: Point | undefined): void;
  say(sentence: string): void;
  quit(): void;
};

/** One person's window and how they like it. On a host, every session has its own. */
export type Window = Device & Settings & { readonly theme: Theme };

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
