import { at } from '../../arrays';
import table from './best-play.json';
import { OPENING, SolitaireValues } from './solitaire';

// The table is made by `npm run generate`, and the tests fail if it is out of date.

export const solitaire = new SolitaireValues(table.solitaire);

export const solitaireAverage = () => solitaire.of(OPENING);

/** The best chance of making a phase in one turn, and the most points to expect from that turn. */
export const bestOdds = (phase: number) => at(table.phases, phase - 1);
