import { foundIn, indexesWhere } from '../../../../base/arrays';
import type { Die } from '../../die';
import { COLOR_PHASE } from '../../phases';
import { solveColorTurn } from './color-turn';
import { KEEPS } from './keeps';
import { solveNumberTurn } from './number-turn';
import type { Payoff, SolvedTurn } from './outlooks';

export const solveTurn = (phase: number, payoff: Payoff) =>
  phase === COLOR_PHASE ? solveColorTurn(payoff) : solveNumberTurn(phase, payoff);

/** The best keep of every hand in a phase of sets and runs: all that a CPU needs, in 3% of the memory. */
export class Policy {
  readonly #highs: Uint16Array;
  readonly #lows: Uint8Array;

  constructor({ stages }: SolvedTurn) {
    this.#highs = new Uint16Array(KEEPS.hands.length * stages.length);
    this.#lows = new Uint8Array(this.#highs.length);
    let index = 0;
    for (const { best } of stages) {
      for (const hand of KEEPS.hands) {
        this.#highs[index] = KEEPS.highOf(best[hand]!);
        this.#lows[index++] = KEEPS.lowOf(best[hand]!);
      }
    }
  }

  get bytes(): number {
    return this.#highs.byteLength + this.#lows.byteLength;
  }

  /** The places of the dice to keep. */
  keep(dice: readonly Die[], rollsLeft: number): number[] {
    const index = (rollsLeft - 1) * KEEPS.hands.length + KEEPS.rankOf(KEEPS.of(dice));
    const wanted = [...KEEPS.highs.sets[this.#highs[index]!]!, ...KEEPS.lows.sets[this.#lows[index]!]!];
    return indexesWhere(
      foundIn(
        wanted,
        dice.map(({ face }) => face),
      ),
      Boolean,
    );
  }
}
