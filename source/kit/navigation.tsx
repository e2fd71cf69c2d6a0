import { Activity, createContext, type ReactElement, use, useState } from 'react';
import { useWindow } from './window';

type Navigation = {
  open(screen: ReactElement): void;
  replace(screen: ReactElement): void;
  /** From the first screen, this quits. */
  back(): void;
  /** False while another screen covers this one. */
  readonly isShown: boolean;
  readonly isFirst: boolean;
  /** How many screens lie under this one. */
  readonly depth: number;
};

const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  const navigation = use(NavigationContext);
  if (!navigation) throw new Error('A screen was drawn outside the navigator');
  return navigation;
}

type Entry = { readonly key: number; readonly screen: ReactElement };

let entriesMade = 0;
const entryFor = (screen: ReactElement): Entry => ({ key: entriesMade++, screen });

/** A stack of screens. Covered ones keep their state but run no effects, so a covered game waits. */
export function Navigator({ opening }: { readonly opening: readonly ReactElement[] }) {
  const { quit } = useWindow();
  const [stack, setStack] = useState(() => opening.map(entryFor));
  return stack.map(({ key, screen }, depth) => {
    const isShown = depth === stack.length - 1;
    const below = stack.slice(0, depth);
    const navigation: Navigation = {
      open: (next) => setStack([...below, { key, screen }, entryFor(next)]),
      replace: (next) => setStack([...below, entryFor(next)]),
      back: () => (depth === 0 ? quit() : setStack(below)),
      isShown,
      isFirst: depth === 0,
      depth,
    };
    return (
      <Activity key={key} mode={isShown ? 'visible' : 'hidden'}>
        <NavigationContext value={navigation}>{screen}</NavigationContext>
      </Activity>
    );
  });
}
