import { useMemo } from 'react';
import { useWindow } from '../../kit/window';
import { Refusal } from '../refusal';

/** Longer than the wait before a held key starts to repeat, which is 660 ms at most by default. */
export const PAUSE_MS = 700;
/** About as long as it takes to notice that the screen has changed. */
const GLANCE_MS = 400;
const RESULT_MS = 2000;

/**
 * For a key that cannot be taken back. The guards refuse it if it is one of a run, or comes too soon after
 * `subject` changed. A different key in between shows that the player meant it.
 */
export function useHasteGuard(subject: unknown) {
  const { clock, input } = useWindow();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the time is taken when the subject changes
  const shownAt = useMemo(() => clock.now(), [clock, subject]);
  const shownFor = () => input.timing.arrivedAt - shownAt;
  return {
    refuseHaste() {
      const { sinceSameKey } = input.timing;
      if (sinceSameKey < PAUSE_MS || (sinceSameKey < Infinity && shownFor() < GLANCE_MS))
        throw new Refusal('Too quick: wait a second, then press again.');
    },
    /** Whatever key came before it, since nobody can have meant a key for a result that was not there. */
    refuseHasteAtResult() {
      if (Math.min(input.timing.sinceSameKey, shownFor()) < RESULT_MS)
        throw new Refusal('The game is over. Press y to play again.');
    },
  };
}
