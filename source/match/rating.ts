// Which games count for a host's ratings, and how their players are placed. Whether one counts is settled as it
// begins, and stored in its record.

import { indexesWhere } from '../base/arrays';
import { isLeaving } from '../games/leaving';
import { gameNamed } from '../games/registry';
import { isGuestSeat, keyHoldersOf } from './holders';
import type { GameRecord } from './record';
import type { Setup } from './seats';

/** Whether a game on a host counts for the standings, and that in a sentence. */
export type Rating = { readonly isRated: boolean; readonly text: string };

export const RATED = { isRated: true, text: 'Rated: no coach or tutor.' };

/** An open seat may yet go to a lasting player. */
export function ratingOf({ game, seats, chosen }: Setup, isWanted: boolean): Rating {
  const unrated = (reason?: string) => ({
    isRated: false,
    text: reason ? `Not rated: ${reason}.` : 'Not rated.',
  });
  const unfair = gameNamed(game).whyUnfair?.(chosen);
  if (unfair) return unrated(unfair);
  if (!isWanted) return unrated();
  if (seats.filter((seat) => !seat.cpu && !isGuestSeat(seat.keptFor ?? seat)).length < 2)
    return unrated('that takes two players who are not guests');
  return RATED;
}

/** A record without `isRated` counts if it is between keys and nobody was coached. */
export const isRatedGame = ({ hosting, seats, coached }: Pick<GameRecord, 'hosting' | 'seats' | 'coached'>) =>
  hosting?.isRated ?? (hosting !== undefined && keyHoldersOf(seats).length > 1 && coached.length === 0);

/** How a rated game places its seats. */
export type Placing = {
  /** By seat, from 1. Equal merits share a place. */
  readonly places: readonly number[];
  /** The seats that cannot win, as they had resigned or were not there at the end. */
  readonly forfeits: readonly number[];
  readonly winners: readonly number[];
};

/** A game that is over, with a note of who came back too late to make another move. */
export function withReturns(record: GameRecord, present: readonly number[]): GameRecord {
  const { moves, hosting } = record;
  const returned = present.filter((seat) => moves.findLast((move) => move.seat === seat)?.standIn);
  return hosting && isRatedGame(record) && returned.length > 0
    ? { ...record, hosting: { ...hosting, returned } }
    : record;
}

/** First come those who played on, then those who came back after a CPU made most of their moves, then the rest. */
export function placingOf({ moves, hosting }: GameRecord, scores: readonly number[]): Placing {
  const last = moves.at(-1);
  const absent = last && isLeaving(last) ? hosting?.absent : undefined;
  const merits = scores.map((score, seat) => {
    const own = moves.filter((move) => move.seat === seat);
    const wasAbsent = absent?.includes(seat) ?? (own.at(-1)?.standIn && !hosting?.returned?.includes(seat));
    if (wasAbsent || own.some(isLeaving)) return { rank: 0, score: 0 };
    const rank = 2 * own.filter(({ standIn }) => standIn).length > own.length ? 1 : 2;
    // A game that was ended unfinished is not judged by its scores.
    return { rank, score: last?.type === 'lapse' ? 0 : score };
  });
  const places = merits.map(
    (own) => 1 + merits.filter(({ rank, score }) => (rank - own.rank || score - own.score) > 0).length,
  );
  const forfeits = indexesWhere(merits, ({ rank }) => rank === 0);
  const winners = indexesWhere(places, (place) => place === 1).filter((seat) => !forfeits.includes(seat));
  return { places, forfeits, winners };
}

/** What one game did to one seat's rating. */
export type RatingChange = Readonly<Record<'seat' | 'rating' | 'change', number>>;
