import { ordinal, type Rating, rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { at } from '../base/arrays';
import { allGames } from '../games/registry';
import { keyHoldersOf } from '../match/holders';
import type { Placing, RatingChange } from '../match/rating';
import type { Ranking } from '../service/contract';
import type { Summary } from '../store/games/summary';

type Rated = {
  readonly name: string;
  readonly rating: Rating;
  readonly games: number;
  readonly wins: number;
};
type Entry = { readonly holder: string; readonly name: string; readonly figure: number } & Partial<Rated>;

/** A row of `tenfold host standings`. */
export type RatingRow = Readonly<
  Record<'game' | 'name', string> & Record<'place' | 'rating' | 'games' | 'wins', number>
>;

/** A holder's name today, if they still have one. */
type NameNow = (holder: string) => string | undefined;

/** A newcomer stands at 1000. */
const SCALE = { alpha: 40, target: 1000 };

const figureOf = (given: Rating) => Math.round(ordinal(given, SCALE));

/** Best first. Equal figures share a place. */
function ranked(entries: readonly Entry[], nameNow: NameNow) {
  let place = 0;
  return entries
    .toSorted((one, other) => other.figure - one.figure)
    .map((entry, index, sorted) => {
      if (entry.figure !== sorted[index - 1]?.figure) place = index + 1;
      return { ...entry, place, name: nameNow(entry.holder) ?? entry.name };
    });
}

/** A host's ratings and daily scores. They follow from the records alone, and are never stored. */
export class Standings {
  /** By the id of each rated game. */
  readonly #changes = new Map<string, readonly RatingChange[]>();
  /** Ratings are kept by game and then by holder, and daily scores by date and then by holder. */
  readonly #ratings = new Map<string, Map<string, Rated>>();
  readonly #dailies = new Map<string, Map<string, Entry>>();

  /** Games have to come in the order that they ended. */
  count(game: Summary) {
    if (!game.finished || this.#changes.has(game.id)) return;
    const holders = keyHoldersOf(game.seats);
    if (game.daily && !game.cutShortBy) this.#countDaily(game, game.daily, holders);
    else if (game.placing) this.#rate(game, game.placing, holders);
  }

  changesBy(gameId: string) {
    return this.#changes.get(gameId);
  }

  /** Everyone who has a rating. */
  get holders(): string[] {
    return [...this.#ratings.values()].flatMap((ratings) => [...ratings.keys()]);
  }

  /** Game by game, best first. */
  ratings(nameNow: NameNow): RatingRow[] {
    return allGames.flatMap(({ id: game }) =>
      ranked(this.#ratingsIn(game), nameNow).map(({ place, name, figure, games = 0, wins = 0 }) => ({
        game,
        place,
        name,
        rating: figure,
        games,
        wins,
      })),
    );
  }

  /** Each game's ratings, and then the daily scores of these dates, as one player sees them. */
  rankings(dates: readonly string[], viewer: string, nameNow: NameNow): Ranking[] {
    const rowsOf = (entries: Entry[]) =>
      ranked(entries, nameNow).map(({ place, name, holder, figure, games, wins }) => ({
        place,
        name,
        isMe: holder === viewer,
        figure,
        games,
        wins,
      }));
    return [
      ...allGames.map(({ id, title }) => ({ title, isDaily: false, rows: rowsOf(this.#ratingsIn(id)) })),
      ...dates.map((date) => ({
        title: `Daily ${date}`,
        isDaily: true,
        rows: rowsOf([...(this.#dailies.get(date)?.values() ?? [])]),
      })),
    ];
  }

  #ratingsIn(game: string): Entry[] {
    return [...(this.#ratings.get(game) ?? [])].map(([holder, rated]) => ({
      ...rated,
      holder,
      figure: figureOf(rated.rating),
    }));
  }

  #countDaily({ seats, scores }: Summary, date: string, [holder]: readonly string[]) {
    const board = this.#dailies.get(date) ?? new Map<string, Entry>();
    this.#dailies.set(date, board);
    if (holder && !board.has(holder))
      board.set(holder, { holder, name: at(seats, 0).name, figure: at(scores, 0) });
  }

  /** Only the players with keys are compared. CPUs and guests at the same table are passed over. */
  #rate({ id, game, seats }: Summary, { places, forfeits }: Placing, holders: readonly string[]) {
    const table = this.#ratings.get(game) ?? new Map<string, Rated>();
    this.#ratings.set(game, table);
    const players = holders.map((holder) => {
      const seat = seats.findIndex((other) => other.holder === holder);
      const before = table.get(holder) ?? { rating: rating(), games: 0, wins: 0 };
      return { holder, seat, before, place: at(places, seat) };
    });
    const rank = players.map(({ place }) => 1 + players.filter((other) => other.place < place).length);
    const ratings = rate(
      players.map(({ before }) => [before.rating]),
      // It scores each pair of players. In the default model, a shared first place can earn less than third.
      { rank, model: bradleyTerryFull },
    );
    const changes = players.map(({ holder, seat, before }, index) => {
      const after = at(at(ratings, index), 0);
      const wins = before.wins + Number(rank[index] === 1 && !forfeits.includes(seat));
      table.set(holder, { name: at(seats, seat).name, rating: after, games: before.games + 1, wins });
      return { seat, rating: figureOf(after), change: figureOf(after) - figureOf(before.rating) };
    });
    this.#changes.set(id, changes);
  }
}
