import { at, sum } from '../base/arrays';
import { Refusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import { accuracyOf } from '../games/coach';
import { type DailyCard, dateAt, type PhaseMark, playOf, streakTo } from '../games/daily';
import { playOut, RunningGame } from '../match/running-game';
import type { Summary } from '../store/games/summary';
import type { OwnGames } from './own-games';
import { reviewOf } from './reviewer';

// One player's daily games. The lists of games here are newest first.

/** The try that counts. There can be two only if two running copies have played it. */
export const tryOn = (date: string, games: readonly Summary[]) =>
  games.findLast(({ daily, finished }) => daily === date && finished) ??
  games.find(({ daily }) => daily === date);

export const finishedDates = (games: readonly Summary[]) =>
  new Set(games.flatMap(({ daily, finished }) => (finished && daily) || []));

/** Lets the strongest CPU play the same deal. */
async function bestScoreOn({ game, deal }: RunningGame, runTask: RunTask): Promise<number> {
  const running = new RunningGame(game, { ...deal, seats: [{ name: 'CPU', cpu: game.ladder?.cpus.at(-1) }] });
  await playOut(running, runTask);
  return at(running.view.players, 0).score;
}

/** The card of that date's finished game, or else of the latest that is not in the future. */
export async function dailyCard(
  own: OwnGames,
  wanted: string | undefined,
  now: number,
  runTask: RunTask,
): Promise<DailyCard> {
  const games = await own.all();
  const finished = finishedDates(games.filter(({ cutShortBy }) => !cutShortBy));
  const past = [...finished].filter((other) => other <= dateAt(now));
  const date = wanted ?? past.sort().at(-1) ?? '';
  const game = tryOn(date, games);
  if (!game || !finished.has(date)) throw new Refusal('Finish a daily game first, and it will have a card.');
  const replayed = await own.read(game.id);
  const review = await reviewOf(replayed, runTask);
  const phases = at(game.attempts, 0).map(([, tries], topic): PhaseMark => {
    const loss = sum(review.decisions.map((decision) => (decision.topic === topic ? decision.cost : 0)));
    return { phase: topic + 1, tries, loss, play: playOf(loss) };
  });
  return {
    date,
    score: at(game.scores, 0),
    bestScore: await bestScoreOn(replayed.running, runTask),
    phases,
    accuracy: accuracyOf(review, 0),
    streak: streakTo(date, finished),
    isHosted: game.hosting !== undefined,
  };
}
