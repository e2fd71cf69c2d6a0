import { range } from '../../arrays';
import { LAST_PHASE, phaseNumbered } from '../phases';
import { firstFiveSum, missesAt, phaseOf, totalOf, withPhaseMade } from '../scorecard';
import { isSolitaire } from '../state';
import { type DiceView, playerInFocus, seatInFocus } from '../view';
import type { Position } from './positions';

/** What a turn is played for. */
export type Goal = { readonly phase: number } & (
  | { readonly kind: 'points' }
  | { readonly kind: 'chance' }
  | ({ readonly kind: 'solitaire' } & Position)
  // Points, and the prospect of the five-phase bonus.
  | { readonly kind: 'table'; readonly total: number }
  // A score of at least `needed`, which may be only enough to share the win.
  | { readonly kind: 'win'; readonly needed: number; readonly onlyTies: boolean }
);

/** On a last turn from behind, only a score that reaches the leader is worth anything. */
function winningGoal(view: DiceView): Goal | undefined {
  if (!view.isEnding || view.options.ending !== 'final-turn') return undefined;
  const seat = seatInFocus(view);
  const player = playerInFocus(view);
  const phase = phaseOf(player);
  const lead = Math.max(...view.players.filter((other) => other !== player).map(({ score }) => score));
  const totalWith = (score: number) => totalOf(withPhaseMade(player, score, view.contenders.includes(seat)));
  const needed = range(phaseNumbered(phase).bestScore + 1).find((score) => totalWith(score) >= lead);
  if (player.score > lead || needed === undefined) return undefined;
  return { kind: 'win', phase, needed, onlyTies: totalWith(needed) === lead };
}

/** What the player to move is playing for. The coach, the expert and the review all go by this. */
export function goalOf(view: DiceView): Goal {
  const player = playerInFocus(view);
  const position = { phase: phaseOf(player), total: firstFiveSum(player) };
  if (isSolitaire(view)) return { kind: 'solitaire', ...position, retry: missesAt(player, LAST_PHASE) > 0 };
  return winningGoal(view) ?? { kind: 'table', ...position };
}
