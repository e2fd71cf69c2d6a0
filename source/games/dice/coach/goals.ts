import { LAST_PHASE } from '../phases';
import { firstFiveSum, missesAt, phaseOf } from '../scorecard';
import { isSolitaire } from '../state';
import { type DiceView, playerInFocus } from '../view';
import type { Position } from './positions';
import { bestScore, hasEnded, lowestScore, type Standing, settledBy, standingOf } from './standing';

/** What a turn is played for. */
export type Goal = { readonly phase: number } & (
  | { readonly kind: 'points' }
  | { readonly kind: 'chance' }
  | ({ readonly kind: 'solitaire' } & Position)
  // Points, and the prospect of the five-phase bonus.
  | { readonly kind: 'table'; readonly total: number }
  // The chance to win, for the seat that is to move in this standing.
  | { readonly kind: 'win'; readonly standing: Standing }
);

/**
 * A score can settle the game on phase 10, once someone has finished, and for a player so far behind that a low score would leave
 * them no way to win. A game that is won or lost whatever this turn brings is played for points again.
 */
function scoreCanSettle(standing: Standing, phase: number): boolean {
  if (settledBy(standing, bestScore(phase)) === 'lost' || settledBy(standing, 0) === 'won') return false;
  return phase === LAST_PHASE || hasEnded(standing) || settledBy(standing, lowestScore(phase)) === 'lost';
}

/** What the player to move is playing for. The coach, the expert and the review all go by this. */
export function goalOf(view: DiceView): Goal {
  const player = playerInFocus(view);
  const position = { phase: phaseOf(player), total: firstFiveSum(player) };
  if (isSolitaire(view)) return { kind: 'solitaire', ...position, retry: missesAt(player, LAST_PHASE) > 0 };
  const standing = standingOf(view);
  return view.toMove !== undefined && scoreCanSettle(standing, position.phase)
    ? { kind: 'win', phase: position.phase, standing }
    : { kind: 'table', ...position };
}
