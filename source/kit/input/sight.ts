// On a slow link, the screen may have changed by the time that a tap arrives. Each tap says which frame it was made on.

import { useLayoutEffect } from 'react';
import type { Sight } from '../../base/page';
import { type Input, useWindow } from '../window';

export const NOT_SEEN = 'The screen had changed, so that did not count.';

/** Counts a change whenever `subject` changes, and whenever this comes into sight. */
export function useSight(part: keyof Sight, subject: string | number) {
  const { input, tellPage } = useWindow();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new subject is the change
  useLayoutEffect(() => {
    input.noteChange(part);
    tellPage({ sight: input.sight });
  }, [input, tellPage, part, subject]);
}

/** How many changes had not reached the player when they made the input that is now being handled. */
export const unseenChanges = ({ origin, sight }: Input, part: keyof Sight) =>
  sight[part] - (origin.sight ?? sight)[part];
