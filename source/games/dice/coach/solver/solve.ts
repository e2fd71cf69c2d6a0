import { COLOR_PHASE } from '../../phases';
import { solveColorTurn } from './color-turn';
import { solveNumberTurn } from './number-turn';
import type { Payoff } from './outlooks';

export const solveTurn = (phase: number, payoff: Payoff) =>
  phase === COLOR_PHASE ? solveColorTurn(payoff) : solveNumberTurn(phase, payoff);
