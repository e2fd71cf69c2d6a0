import { at } from '../base/arrays';
import { Refusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import { accuracyOf } from '../games/coach';
import { type DailyCard, dateAt, streakTo } from '../games/daily';
import type { Summary } from '../store/games/summary';
import type { OwnGames } from './own-games';
import { reviewOf } from './past-game';

// One player's daily games. The lists of games here are newest first.

/** The try that counts. There can be two only if two running copies have played it. */
export const tryOn = (date: string, games: readonly Summary[]) =>
  games.findLast(({ daily, finished }) => daily === date && finished) ??
  games.find(({ daily }) => daily === date);

export const finishedDates = (games: readonly Summary[]) =>
  new Set(games.flatMap(({ daily, finished }) => (finished && daily) || []));

/** The card of that date's finished game, or else of the latest that is not in the future. */
export async function dailyCard(
  own: OwnGames,
  wanted: string | undefined,
  now: number,
  runTask: RunTask,
): Promise<DailyCard> {
  const games = await own.all();
  const finished = finishedDates(games);
  const past = [...finished].filter((other) => other <= dateAt(now));
  const date = wanted ?? past.sort().at(-1) ?? '';
  const game = tryOn(date, games);
  if (!game?.finished) throw new Refusal('Finish a daily game first, and it will have a card.');
  return {
    date,
    score: at(game.scores, 0),
    accuracy: accuracyOf(await reviewOf(await own.read(game.id), runTask), 0),
    streak: streakTo(date, finished),
    isHosted: game.hosting !== undefined,
  };
}
