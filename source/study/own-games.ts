import { ignoreRefusal, Refusal } from '../base/refusal';
import type { Seat } from '../games/view';
import { OWNER } from '../match/holders';
import type { Setup } from '../match/seats';
import { KEYBOARD, seatsHeldBy } from '../room/table';
import { causeOf, ignoreFileFault, recover } from '../store/faults';
import type { Archive } from '../store/games/archive';
import type { Listing, Summary } from '../store/games/summary';

const withoutHolder = ({ name, cpu }: Seat) => ({ name, cpu });

export const withoutHolders = (summary: Summary): Summary => ({
  ...summary,
  seats: summary.seats.map(withoutHolder),
  players: summary.players.map(withoutHolder),
});

/** Turns a fault of the disk into a refusal, which names no path. */
export async function readingGames<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(`The saved games cannot be read: ${causeOf(error)}.`);
  }
}

/** The saved games that one player may see: at this computer all of them, and on a host those that they sit at. */
export class OwnGames {
  readonly holder: string;
  readonly #archive: Archive;
  readonly #withFriends: OwnGames | undefined;

  /** @param hosted at home, the games of this data folder's host */
  constructor(archive: Archive, holder: string, hosted?: Archive) {
    this.#withFriends = hosted && new OwnGames(hosted, OWNER);
    this.#archive = archive;
    this.holder = holder;
  }

  has(game: Pick<Setup, 'seats'>): boolean {
    return this.holder === KEYBOARD || seatsHeldBy(game, this.holder).length > 0;
  }

  /** A host's players are not told of files that cannot be opened, which may be anyone's. */
  listing(): Promise<Listing> {
    return readingGames(async () => {
      if (this.holder === KEYBOARD) return this.#archive.list();
      return { games: (await this.#archive.list((game) => this.has(game))).games, faults: [] };
    });
  }

  /** Adds the games that were played from this menu on a host. */
  async withHosted({ games, faults }: Listing): Promise<Listing> {
    // A host's folder may be another user's, which must not hide the games at home.
    const hosted = (await this.#withFriends?.all().catch(ignoreRefusal)) ?? [];
    const merged = [...games];
    for (const game of hosted.filter(({ id }) => this.isWithFriends(id))) {
      const place = merged.findIndex(({ playedAt }) => playedAt < game.playedAt);
      merged.splice(place < 0 ? merged.length : place, 0, game);
    }
    return { games: merged, faults };
  }

  isWithFriends(id: string): boolean {
    const hosted = this.#withFriends;
    return (
      hosted !== undefined &&
      !this.#archive.has(id) &&
      recover(() => hosted.#archive.has(id), ignoreFileFault) === true
    );
  }

  /** The games among which this one is. */
  among(id: string): OwnGames {
    return (this.isWithFriends(id) && this.#withFriends) || this;
  }

  fileOf(id: string): string {
    return this.among(id).#archive.fileOf(id);
  }

  async all() {
    return (await this.listing()).games;
  }

  async read(id: string) {
    const replayed = await readingGames(() => this.#archive.read(id));
    if (!this.has(replayed.record)) throw new Refusal('That game is not yours.');
    return replayed;
  }
}
