import { at, indexesOfHighest } from '../base/arrays';
import { listed, plural } from '../base/words';
import type { GameView } from './game';

/** Equal top scores share the win. */
export const winnersOf = (players: GameView['players']) =>
  indexesOfHighest(players.map(({ score }) => score));

export function outcome(players: GameView['players']): string {
  const winners = winnersOf(players).map((seat) => at(players, seat));
  const verb = winners.length > 1 ? 'share the win' : 'wins';
  return `${listed(winners.map(({ name }) => name))} ${verb} with ${plural(at(winners, 0).score, 'point')}!`;
}
