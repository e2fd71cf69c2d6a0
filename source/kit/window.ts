import { createContext, use } from 'react';
import type { Clock } from './clock';
import type { Settings } from './settings';
import type { Theme } from './theme';

export type Size = { readonly width: number; readonly height: number };

export const SMALLEST: Size = { width: 80, height: 24 };

/** A window's keyboard, apart from the keys themselves, which come through Ink. */
export type Input = {
  /** Keeps further keys waiting, in order, until the function that it returns is called. */
  hold(): () => void;
};

/** What a terminal offers to the screens that it shows. */
export type Device = {
  readonly size: Size;
  /** Whether the real window is larger than a host allows. */
  readonly isClamped?: boolean;
  readonly clock: Clock;
  readonly input: Input;
  /** Switches between drawing frames and printing sentences. */
  setSpeaking(isSpeaking: boolean): void;
  say(sentence: string): void;
  quit(): void;
};

/** One person's window and how they like it. On a host, every connection has its own. */
export type Window = Device & Settings & { readonly theme: Theme };

export const WindowContext = createContext<Window | undefined>(undefined);

export function useWindow(): Window {
  const window = use(WindowContext);
  if (!window) throw new Error('A screen was drawn without a window');
  return window;
}
