import { Activity, createContext, type ReactElement, use, useMemo, useState } from 'react';
import { useWindow, WindowContext } from './window';

export type Navigation = {
  open(screen: ReactElement): void;
  replace(screen: ReactElement): void;
  /** From the first screen, this quits. */
  back(): void;
  /** False while another screen covers this one. */
  readonly isShown: boolean;
  readonly isFirst: boolean;
};

const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  const navigation = use(NavigationContext);
  if (!navigation) throw new Error('A screen was drawn outside the navigator');
  return navigation;
}

type Entry = {
  readonly key: number;
  readonly screen: ReactElement;
  /** Under a game that a command opened, it is not drawn until somebody goes back to it. */
  readonly startsCovered?: boolean;
};

let entriesMade = 0;
const entryFor = (screen: ReactElement): Entry => ({ key: entriesMade++, screen });

/** A stack of screens. Covered ones keep their state but run no effects, so a covered game waits. */
export function Navigator({ opening }: { readonly opening: readonly ReactElement[] }) {
  const window = useWindow();
  const [stack, setStack] = useState(() =>
    opening.map((screen): Entry => ({ ...entryFor(screen), startsCovered: true })),
  );
  return useMemo(
    () =>
      stack.map(({ key, screen, startsCovered }, depth) => {
        const isShown = depth === stack.length - 1;
        if (startsCovered && !isShown) return null;
        const below = stack.slice(0, depth);
        const navigation: Navigation = {
          open: (next) => setStack([...below, { key, screen }, entryFor(next)]),
          replace: (next) => setStack([...below, entryFor(next)]),
          back: () => (depth === 0 ? window.quit() : setStack(below)),
          isShown,
          isFirst: depth === 0,
        };
        return (
          <Activity key={key} mode={isShown ? 'visible' : 'hidden'}>
            {/* Given again, or a memoized panel misses what changes while its screen is covered. */}
            <WindowContext value={window}>
              <NavigationContext value={navigation}>{screen}</NavigationContext>
            </WindowContext>
          </Activity>
        );
      }),
    [stack, window],
  );
}
