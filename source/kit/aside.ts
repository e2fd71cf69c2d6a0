import { createContext, type ReactNode } from 'react';
import type { Bound } from './input/bindings';
import type { Entry } from './input/entry-line';
import type { Size } from './window';

/** What goes with a player from screen to screen, as a table's chat does from its waiting room to its result. */
export type Aside = {
  readonly bindings: readonly Bound[];
  /** Lines under the body. */
  readonly strip: readonly string[];
  readonly field?: { readonly entry: Entry; readonly bindings: readonly Bound[] };
  /** Laid over the foot of the body. */
  overlay?(body: Size): ReactNode;
};

export const AsideContext = createContext<Aside>({ bindings: [], strip: [] });
