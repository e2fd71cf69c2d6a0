import { LRUCache } from 'lru-cache';
import { at } from '../../../base/arrays';
import { WIN_WORTH } from '../../grades';
import { BONUS, BONUS_PHASE, BONUS_TARGET } from '../scorecard';
import table from './best-play.json';
import type { Goal } from './goals';
import { positionKey, totalThatMatters } from './positions';
import { SolitaireValues } from './solitaire';
import type { Payoff } from './solver/outlooks';
import type { Standing } from './standing';
import { winChancesByScore } from './win-chance';

export const solitaire = new SolitaireValues(table.solitaire);

/** What the five-phase bonus adds to a solitaire game from here. It serves at a table too. */
function bonusProspect(phase: number, total: number): number {
  if (phase > BONUS_PHASE) return total >= BONUS_TARGET ? BONUS : 0;
  const withoutBonus = { phase, total: -BONUS_TARGET, retry: false };
  return solitaire.of({ phase, total, retry: false }) - solitaire.of(withoutBonus);
}

const knownChances = new LRUCache<string, number[], Standing>({
  max: 1000,
  memoMethod: (_key, _stale, { context: standing }) => winChancesByScore(standing),
});

/** Every question of a turn asks for these, and they take many playouts. */
const chancesByScore = (standing: Standing) =>
  knownChances.memo(JSON.stringify(standing), { context: standing });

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
      const chances = chancesByScore(goal.standing);
      const worthOf = (score: number) => WIN_WORTH * at(chances, score);
      return { made: worthOf, miss: goal.isOutOfPatience ? 0 : worthOf(0), tieBreak: 'points' };
    }
  }
}

/** Goals with the same key have the same payoff. */
export function goalKey(goal: Goal): string {
  if (goal.kind === 'solitaire') return positionKey(goal);
  if (goal.kind === 'table') return `table ${goal.phase}/${totalThatMatters(goal.phase, goal.total)}`;
  if (goal.kind === 'win')
    return `win ${goal.phase}/${goal.isOutOfPatience}/${chancesByScore(goal.standing)}`;
  return JSON.stringify(goal);
}
