import { LRUCache } from 'lru-cache';
import { at } from '../../../base/arrays';
import { WIN_WORTH } from '../../coach';
import { LAST_PHASE } from '../phases';
import { BONUS, BONUS_PHASE, BONUS_TARGET, MISS_COST } from '../scorecard';
import { positionKey, type SolitairePosition, totalThatMatters } from './best-play';
import table from './best-play.json';
import type { Goal } from './goals';
import type { Payoff } from './solver/outlooks';
import { solveTurn } from './solver/solve';
import type { Standing } from './standing';
import { winChancesByScore } from './win-chance';

const USUAL_SCORE = 40;
/** The steps shrink quadratically, so after one this small the value is good to about 1e-9. */
const CLOSE_ENOUGH = 1e-4;

/** The points still to come from each position under best play. It works out those that it was not given. */
export class SolitaireValues {
  readonly known: Record<string, number>;

  constructor(known: Readonly<Record<string, number>> = {}) {
    this.known = { ...known };
  }

  of(position: SolitairePosition): number {
    const key = positionKey(position);
    this.known[key] ??= this.#solve(position);
    return this.known[key];
  }

  payoff(position: SolitairePosition, afterMiss = this.of({ ...position, retry: true })): Payoff {
    const { phase, total, retry } = position;
    const made = (score: number) => {
      if (phase === LAST_PHASE) return score + (retry ? 0 : BONUS);
      const bonus = phase === BONUS_PHASE && total + score >= BONUS_TARGET ? BONUS : 0;
      return score + bonus + this.of({ phase: phase + 1, total: total + score, retry: false });
    };
    return { made, miss: afterMiss - MISS_COST, tieBreak: 'chance' };
  }

  /** A first guess at a position's value: that of a neighboring total, or else a usual score and what follows it. */
  #guess(position: SolitairePosition): number {
    const nearby = [-1, 1].map(
      (step) => this.known[positionKey({ ...position, total: position.total + step })],
    );
    return nearby.find((value) => value !== undefined) ?? this.payoff(position, 0).made(USUAL_SCORE);
  }

  #solve(position: SolitairePosition): number {
    const { phase, retry } = position;
    if (phase === LAST_PHASE && !retry) return solveTurn(phase, this.payoff(position)).start.value;

    // A miss leads back here. For a fixed way of playing that is a linear equation: solve it, play
    // best for the answer, and repeat until nothing changes.
    let guess = this.#guess(position);
    for (;;) {
      const { value, chance } = solveTurn(phase, this.payoff(position, guess)).start;
      const step = (value - guess) / chance;
      guess += step;
      if (Math.abs(step) < CLOSE_ENOUGH) return guess;
    }
  }
}

export const solitaire = new SolitaireValues(table.solitaire);

/** What the five-phase bonus adds to a solitaire game from here. It is also used in games with rivals. */
function bonusProspect(phase: number, total: number): number {
  if (phase > BONUS_PHASE) return total >= BONUS_TARGET ? BONUS : 0;
  const withoutBonus = { phase, total: -BONUS_TARGET, retry: false };
  return solitaire.of({ phase, total, retry: false }) - solitaire.of(withoutBonus);
}

const knownChances = new LRUCache<string, number[], Standing>({
  max: 1000,
  memoMethod: (_key, _stale, { context: standing }) => winChancesByScore(standing),
});

/** Every question of a turn needs these playouts. Advice takes 1.4 ms with them at hand, and 54 ms without. */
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
