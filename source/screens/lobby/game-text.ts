import { listed, plural } from '../../base/words';
import type { OwnGame } from '../../service/contract';

const UNITS = [
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

/** A time in its largest whole unit, as in "3 days". */
function roughly(milliseconds: number): string {
  const minutes = milliseconds / 60_000;
  const [unit, size] = UNITS.find(([, length]) => minutes >= length) ?? [];
  return unit && size ? plural(Math.floor(minutes / size), unit) : 'a moment';
}

const CALLS = { turn: 'your move', invitation: 'a seat for you', rematch: 'play again?' };

function stageOf({ stage, event, mover, hasWon }: OwnGame): string {
  if (event) return CALLS[event];
  if (stage === 'waiting') return 'needs players';
  if (stage === 'finished') return hasWon ? 'you won' : 'game over';
  return `${mover}'s move`;
}

export const stateOf = (game: OwnGame) =>
  game.unread > 0 ? `${plural(game.unread, 'message')}, ${stageOf(game)}` : stageOf(game);

/** Whether there is something for the player to do or to see. */
export const isWaiting = ({ isMyMove, unread, stage }: OwnGame) =>
  isMyMove || unread > 0 || stage === 'finished';

export const rivalsOf = ({ rivals }: OwnGame) => (rivals.length > 0 ? `with ${listed(rivals)}` : '');

/** The score, with the player's own first, and how long ago the last move was. */
export function standingOf({ scores, since, stage, hasWon }: OwnGame, now: number): string {
  if (since === undefined) return '';
  const age = now - Date.parse(since);
  const time =
    age < 60_000 ? 'just now' : stage === 'finished' ? `${roughly(age)} ago` : `for ${roughly(age)}`;
  // A game that was won because the others left has no score worth telling.
  if (hasWon && scores.slice(1).some((score) => score >= (scores[0] ?? 0))) return time;
  return `you ${scores.join(' to ')}, ${time}`;
}
