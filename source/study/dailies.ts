import { at } from '../base/arrays';
import type { Review } from '../games/coach';
import { type DailyCard, streakTo } from '../games/daily';
import { accuracyOf } from '../games/grades';
import type { Summary } from '../store/games/summary';

// All of these take one player's games, newest first.

/** The try that counts. There can be two only if two running copies have played it. */
export const tryOn = (date: string, games: readonly Summary[]) =>
  games.findLast(({ daily, finished }) => daily === date && finished) ??
  games.find(({ daily }) => daily === date);

export const finishedDates = (games: readonly Summary[]) =>
  new Set(games.flatMap(({ daily, finished }) => (finished && daily) || []));

export function cardOf(game: Summary, review: Review, games: readonly Summary[]): DailyCard {
  const { daily: date = '', scores, hosting } = game;
  return {
    date,
    score: at(scores, 0),
    accuracy: accuracyOf(review, 0),
    streak: streakTo(date, finishedDates(games)),
    isHosted: hosting !== undefined,
  };
}
