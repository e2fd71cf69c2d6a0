import { ordinal, type Rating, rate, rating } from 'openskill';
import { at } from '../games/arrays';
import { allGames } from '../games/registry';
import type { Summary } from '../store/summary';
import { keyHoldersOf } from './holders';
import type { Ranking } from './service';

type Rated = {
  readonly name: string;
  readonly rating: Rating;
  readonly games: number;
  readonly wins: number;
};
type Entry = { readonly holder: string; readonly name: string; readonly figure: number } & Partial<Rated>;

/** A newcomer stands at 1000. */
const SCALE = { alpha: 40, target: 1000 };
const WALKED_OUT = Number.MIN_SAFE_INTEGER;

/** A host's ratings and daily scores. They follow from the records alone, and are never stored. */
export class Standings {
  readonly #counted = new Set<string>();
  /** By game or date, and then by holder. */
  readonly #ratings = new Map<string, Map<string, Rated>>();
  readonly #dailies = new Map<string, Map<string, Entry>>();

  /** Games have to come in the order that they ended. */
  count(game: Summary) {
    if (!game.finished || game.coached.length > 0 || this.#counted.has(game.id)) return;
    const holders = keyHoldersOf(game.seats);
    if (game.daily) this.#countDaily(game, game.daily, holders);
    else if (holders.length > 1) this.#rate(game, holders);
  }

  /** @param nameNow a holder's name today, if they still have one */
  rankings(
    dates: readonly string[],
    viewer: string,
    nameNow: (holder: string) => string | undefined,
  ): Ranking[] {
    const ranked = (entries: Entry[]) => {
      let place = 0;
      return entries
        .sort((one, other) => other.figure - one.figure)
        .map(({ holder, name, figure, games, wins }, index) => {
          if (figure !== entries[index - 1]?.figure) place = index + 1;
          return { place, name: nameNow(holder) ?? name, isMe: holder === viewer, figure, games, wins };
        });
    };
    const ratings = allGames.map(({ id, title }) => {
      const entries = [...(this.#ratings.get(id) ?? [])].map(([holder, rated]) => ({
        ...rated,
        holder,
        figure: Math.round(ordinal(rated.rating, SCALE)),
      }));
      return { title, isDaily: false, rows: ranked(entries) };
    });
    const dailies = dates.map((date) => ({
      title: `Daily ${date}`,
      isDaily: true,
      rows: ranked([...(this.#dailies.get(date)?.values() ?? [])]),
    }));
    return [...ratings, ...dailies];
  }

  #countDaily({ seats, scores }: Summary, date: string, [holder]: readonly string[]) {
    const board = this.#dailies.get(date) ?? new Map<string, Entry>();
    this.#dailies.set(date, board);
    if (holder && !board.has(holder))
      board.set(holder, { holder, name: at(seats, 0).name, figure: at(scores, 0) });
  }

  /** Among the keys alone: CPUs and guests at the same table are passed over. */
  #rate({ id, game, seats, scores, walkedOut = [] }: Summary, holders: readonly string[]) {
    this.#counted.add(id);
    const table = this.#ratings.get(game) ?? new Map<string, Rated>();
    this.#ratings.set(game, table);
    const players = holders.map((holder) => {
      const seat = seats.findIndex((other) => other.holder === holder);
      const before = table.get(holder) ?? { rating: rating(), games: 0, wins: 0 };
      return {
        holder,
        before,
        name: at(seats, seat).name,
        score: walkedOut.includes(seat) ? WALKED_OUT : at(scores, seat),
      };
    });
    const places = players.map(({ score }) => 1 + players.filter((other) => other.score > score).length);
    const ratings = rate(
      players.map(({ before }) => [before.rating]),
      { rank: places },
    );
    players.forEach(({ holder, before, name, score }, index) => {
      const hasWon = places[index] === 1 && score !== WALKED_OUT;
      table.set(holder, {
        name,
        rating: at(at(ratings, index), 0),
        games: before.games + 1,
        wins: before.wins + Number(hasWon),
      });
    });
  }
}
