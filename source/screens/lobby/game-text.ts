import { listed, plural } from '../../base/words';
import type { OwnGame } from '../../service/contract';

const UNITS = [
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

/** A time in its largest whole unit, as in "3 days". */
export function roughly(milliseconds: number): string {
  const minutes = milliseconds / 60_000;
  const [unit, size] = UNITS.find(([, length]) => minutes >= length) ?? [];
  return unit && size ? plural(Math.floor(minutes / size), unit) : 'a moment';
}

export function stateOf({ stage, isMyMove, mover, hasWon }: OwnGame): string {
  if (stage === 'waiting') return 'needs players';
  if (stage === 'finished') return hasWon ? 'you won' : 'game over';
  return isMyMove ? 'your move' : `${mover}'s move`;
}

export const rivalsOf = ({ rivals }: OwnGame) => (rivals.length > 0 ? `with ${listed(rivals)}` : '');

/** The score, with the player's own first, and how long ago the last move was. */
export function standingOf({ scores, since, stage }: OwnGame, now: number): string {
  if (since === undefined) return '';
  const age = now - Date.parse(since);
  const time =
    age < 60_000 ? 'just now' : stage === 'finished' ? `${roughly(age)} ago` : `for ${roughly(age)}`;
  return `you ${scores.join(' to ')}, ${time}`;
}
