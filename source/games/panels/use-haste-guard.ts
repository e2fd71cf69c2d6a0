import { useEffect, useReducer } from 'react';
import { Refusal } from '../../base/refusal';
import { useFeedback } from '../../kit/feedback';
import { useShownAt } from '../../kit/hooks';
import { useWindow } from '../../kit/window';

/** This is longer than the wait before a held key starts to repeat, which is 660 ms at most by default. */
export const PAUSE_MS = 700;
/** About as long as it takes to notice that the screen has changed. */
const GLANCE_MS = 400;
const TOO_QUICK = 'Too quick: wait a second, then try again.';

/**
 * Guards a key that cannot be taken back. It is refused if it repeats quickly, or comes too soon after
 * `subject` changed. A different key in between shows that the player meant it.
 */
export function useHasteGuard(subject: unknown) {
  const { input } = useWindow();
  const shownAt = useShownAt(subject);
  const shownFor = () => input.origin.arrivedAt - shownAt;
  return {
    /** The time from which `refuseHaste` lets Enter pass. */
    readyAt() {
      const { lastEnterAt } = input;
      return lastEnterAt === undefined ? 0 : Math.max(lastEnterAt + PAUSE_MS, shownAt + GLANCE_MS);
    },
    refuseHaste() {
      const { sinceSameKey } = input.origin;
      if (sinceSameKey < PAUSE_MS || (sinceSameKey < Infinity && shownFor() < GLANCE_MS))
        throw new Refusal(TOO_QUICK);
    },
  };
}

/** Whether a guard would let Enter pass, so that a screen may invite it. It draws again when that time comes. */
export function useIsReady(readyAt: (() => number) | undefined): boolean {
  const { clock } = useWindow();
  // A refused Enter puts the time off, and its message is what draws the screen again.
  const { message, show } = useFeedback();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const wait = (readyAt?.() ?? 0) - clock.elapsed();
  useEffect(() => {
    if (wait > 0) return clock.after(wait, () => (message === TOO_QUICK ? show(undefined) : redraw()));
  });
  return wait <= 0;
}
