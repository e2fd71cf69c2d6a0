import { at, clamp, range, sum } from '../../../base/arrays';
import { bestScore, LAST_PHASE } from '../phases';
import { BONUS_PHASE, BONUS_TARGET } from '../scorecard';
import table from './best-play.json';
import spread from './best-scores.json';

// Reads the tables that `npm run generate` writes. The tests fail if they are out of date.

/** The mean score of a whole solitaire game under best play. */
export const solitaireAverage = () => table.solitaire['1/0'];

/** The share of best play's solitaire games that end below this score. */
export const shareBelow = (score: number) =>
  at(spread.below, clamp(score - spread.from, 0, spread.below.length - 1));

/** The best chance of making a phase in one turn, and the most points to expect from that turn. */
export const bestOdds = (phase: number) => at(table.phases, phase - 1);

/** Where a solitaire game stands between turns. */
export type SolitairePosition = {
  readonly phase: number;
  /** The sum of the phases scored so far. */
  readonly total: number;
  /** Whether phase 10 was missed before. */
  readonly retry: boolean;
};

/** No made phase scores less than these, from phase 1 to phase 5. */
const SCORE_FLOORS = [10, 10, 10, 18, 26];

/** The one total that stands for all those with the same prospect of the five-phase bonus. */
export function totalThatMatters(phase: number, total: number): number {
  if (phase > BONUS_PHASE) return 0;
  const most = sum(range(BONUS_PHASE - phase + 1, phase).map(bestScore));
  if (total + most < BONUS_TARGET) return 0;
  return Math.min(total, BONUS_TARGET - sum(SCORE_FLOORS.slice(phase - 1)));
}

export const positionKey = ({ phase, total, retry }: SolitairePosition) =>
  `${phase}/${phase === LAST_PHASE && retry ? 'retry' : totalThatMatters(phase, total)}`;
