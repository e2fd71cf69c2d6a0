import { at } from '../../../base/arrays';
import table from './best-play.json';

// The table is made by `npm run generate`, and the tests fail if it is out of date.

/** The value of phase 1 with no points yet. */
export const solitaireAverage = () => table.solitaire['1/0'];

/** The best chance of making a phase in one turn, and the most points to expect from that turn. */
export const bestOdds = (phase: number) => at(table.phases, phase - 1);
