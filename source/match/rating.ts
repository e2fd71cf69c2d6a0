// Which games count for a host's ratings. That is settled as a game begins, and stored in its record.

import type { Choice } from '../games/game';
import { gameNamed } from '../games/registry';
import { isGuestSeat, keyHoldersOf } from './holders';
import type { GameRecord } from './record';
import type { Setup } from './seats';

export const RATED_CHOICE: Choice = {
  name: 'rated',
  label: 'Rated',
  values: [
    { value: 'yes', about: 'It counts for the standings, and has no coach or tutor.' },
    { value: 'no', about: 'A game for fun, which does not count for the standings.' },
  ],
};

/** Whether a game on a host counts for the standings, and that in a sentence. */
export type Rating = { readonly isRated: boolean; readonly text: string };

export const RATED = { isRated: true, text: 'Rated: no coach or tutor.' };

/** An open seat may yet go to a lasting player. */
export function ratingOf({ game, seats, chosen }: Setup): Rating {
  const unrated = (reason?: string) => ({
    isRated: false,
    text: reason ? `Not rated: ${reason}.` : 'Not rated.',
  });
  const unfair = gameNamed(game).whyUnfair?.(chosen);
  if (unfair) return unrated(unfair);
  if (chosen.rated === 'no') return unrated();
  if (seats.filter((seat) => !seat.cpu && !isGuestSeat(seat)).length < 2)
    return unrated('that takes two players who are not guests');
  return RATED;
}

/** A record without `isRated` counts if it is between keys and nobody was coached. */
export const isRatedGame = ({ hosting, seats, coached }: Pick<GameRecord, 'hosting' | 'seats' | 'coached'>) =>
  hosting?.isRated ?? (keyHoldersOf(seats).length > 1 && coached.length === 0);
