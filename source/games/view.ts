import { at, indexesOfHighest } from '../base/arrays';
import { listed, plural } from '../base/words';
import type { Game, GameView, Step } from './game';

type Played = { readonly opening: GameView; readonly steps: readonly Step[] };

export const lastView = ({ opening, steps }: Played) => steps.at(-1)?.after ?? opening;

/** The position as the player first faced a decision, before any minor moves that set it up. */
export const viewBefore = ({ isMinor }: Game, { opening, steps }: Played, position: number) =>
  steps.slice(0, position).findLast(({ move }) => !isMinor(move))?.after ?? opening;

/** Equal top scores share the win. */
export const winnersOf = (players: GameView['players']) =>
  indexesOfHighest(players.map(({ score }) => score));

export function outcome(players: GameView['players']): string {
  const winners = winnersOf(players).map((seat) => at(players, seat));
  const verb = winners.length > 1 ? 'share the win' : 'wins';
  return `${listed(winners.map(({ name }) => name))} ${verb} with ${plural(at(winners, 0).score, 'point')}!`;
}
