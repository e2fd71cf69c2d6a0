import { range } from '../../arrays';
import { WIN_WORTH } from '../../grades';
import { LAST_PHASE, phaseNumbered } from '../phases';
import {
  BONUS,
  BONUS_PHASE,
  BONUS_TARGET,
  firstFiveSum,
  missesAt,
  phaseOf,
  totalOf,
  withPhaseMade,
} from '../scorecard';
import { isSolitaire } from '../state';
import { type DiceView, playerInFocus, seatInFocus } from '../view';
import { solitaire } from './best-play';
import { type Position, positionKey, totalThatMatters } from './solitaire';
import type { Payoff } from './solver/outlooks';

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

/** What the five-phase bonus adds to a solitaire game from here. It serves at a table too. */
function bonusProspect(phase: number, total: number): number {
  if (phase > BONUS_PHASE) return total >= BONUS_TARGET ? BONUS : 0;
  const withoutBonus = { phase, total: -BONUS_TARGET, retry: false };
  return solitaire.of({ phase, total, retry: false }) - solitaire.of(withoutBonus);
}

export function payoffOf(goal: Goal): Payoff {
  const { phase } = goal;
  switch (goal.kind) {
    case 'points':
      return { made: (score) => score, miss: 0, tieBreak: 'chance' };
    case 'chance':
      return { made: () => 1, miss: 0, tieBreak: 'points' };
    case 'solitaire':
      return solitaire.payoff(goal);
    case 'table':
      if (phase > BONUS_PHASE) return payoffOf({ kind: 'points', phase });
      return {
        made: (score) => score + bonusProspect(phase + 1, goal.total + score),
        // The bonus can still be had after a miss, but in a race the lost turn costs about as much.
        miss: 0,
        tieBreak: 'chance',
      };
    case 'win': {
      const share = (score: number) => (goal.onlyTies && score === goal.needed ? 0.5 : 1);
      return {
        made: (score) => (score < goal.needed ? 0 : WIN_WORTH * share(score)),
        miss: 0,
        tieBreak: 'points',
      };
    }
  }
}

/** Goals with the same key have the same payoff. */
export function goalKey(goal: Goal): string {
  if (goal.kind === 'solitaire') return positionKey(goal);
  if (goal.kind === 'table') return `table ${goal.phase}/${totalThatMatters(goal.phase, goal.total)}`;
  return JSON.stringify(goal);
}
