import { bestScore, LAST_PHASE } from '../phases';
import { firstFiveSum, missesAt, phaseOf } from '../scorecard';
import { isSolitaire } from '../state';
import { type DiceView, playerInFocus } from '../view';
import type { SolitairePosition } from './best-play';
import { hasEnded, lowestScore, type Standing, settledBy, standingOf, survivesMiss } from './standing';

/** What a turn is played for. */
export type Goal = { readonly phase: number } & (
  | { readonly kind: 'points' }
  | { readonly kind: 'chance' }
  | ({ readonly kind: 'solitaire' } & SolitairePosition)
  // Against rivals, a turn is played for its points and for the prospect of the five-phase bonus.
  | { readonly kind: 'table'; readonly total: number }
  // Near the end, it is played for the chance to win. After `PATIENCE` misses, a further miss counts as a loss.
  | { readonly kind: 'win'; readonly standing: Standing; readonly isOutOfPatience?: boolean }
);

/** After so many misses at one phase, waiting is no longer counted on, or experts could wait for each other for ever. */
const PATIENCE = 30;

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
  const { phase } = position;
  if (view.toMove === undefined || !scoreCanSettle(standing, phase)) return { kind: 'table', ...position };
  const isOutOfPatience = missesAt(player, phase) >= PATIENCE && survivesMiss(standing.ending, view.isEnding);
  return { kind: 'win', phase, standing, isOutOfPatience };
}
