import type { Die } from '../../die';
import type { Outlook, Outlooks } from './outlooks';

export type SolvedTurn = {
  /** Before the first roll. */
  readonly start: Outlook;
  /** With one roll left, then with two: the outlook of each keep, and the best keep of each set of dice. */
  readonly stages: readonly { readonly outlooks: Outlooks; readonly best: Int32Array }[];
  /** Whether the outlooks of this keep's faces hold for it. Keeps of mixed colors in phase 8 have none. */
  covers(kept: readonly Die[]): boolean;
};
