import { LAST_PHASE } from '../phases';
import { BONUS, BONUS_PHASE, BONUS_TARGET, MISS_COST } from '../scorecard';
import { positionKey, type SolitairePosition } from './positions';
import type { Payoff } from './solver/outlooks';
import { solveTurn } from './solver/solve';

const USUAL_SCORE = 40;
/** The steps shrink quadratically, so after one this small the value is good to about 1e-9. */
const CLOSE_ENOUGH = 1e-4;

/** The points still to come from each position under best play. What it is not given, it works out. */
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

  /** A neighboring total's value, or else a usual score and what follows it. */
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
