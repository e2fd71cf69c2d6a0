import type { Die } from '../../die';
import { COLOR_PHASE } from '../../phases';
import { solveColorTurn } from './color-turn';
import { allKeeps } from './keeps';
import { solveNumberTurn } from './number-turn';
import type { Payoff, SolvedTurn } from './outlooks';

export const solveTurn = (phase: number, payoff: Payoff) =>
  phase === COLOR_PHASE ? solveColorTurn(payoff) : solveNumberTurn(phase, payoff);

/** The best keep of every hand in a phase of sets and runs: all that a CPU needs, in 3% of the memory. */
export class Policy {
  readonly #highs: Uint16Array;
  readonly #lows: Uint8Array;

  constructor({ stages }: SolvedTurn) {
    const keeps = allKeeps();
    this.#highs = new Uint16Array(keeps.hands.length * stages.length);
    this.#lows = new Uint8Array(this.#highs.length);
    let index = 0;
    for (const { best } of stages) {
      for (const hand of keeps.hands) {
        this.#highs[index] = keeps.highOf(best[hand]!);
        this.#lows[index++] = keeps.lowOf(best[hand]!);
      }
    }
  }

  get bytes(): number {
    return this.#highs.byteLength + this.#lows.byteLength;
  }

  /** The places to keep. */
  keep(dice: readonly Die[], rollsLeft: number): number[] {
    const keeps = allKeeps();
    const index = (rollsLeft - 1) * keeps.hands.length + keeps.rankOf(keeps.of(dice));
    const wanted = [...keeps.highs.sets[this.#highs[index]!]!, ...keeps.lows.sets[this.#lows[index]!]!];
    return dice.flatMap(({ face }, place) => {
      if (!wanted.includes(face)) return [];
      wanted.splice(wanted.indexOf(face), 1);
      return [place];
    });
  }
}
