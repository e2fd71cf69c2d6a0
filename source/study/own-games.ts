import { Refusal } from '../base/refusal';
import type { Setup } from '../match/seats';
import { KEYBOARD, seatsHeldBy } from '../room/state';
import { causeOf } from '../store/faults';
import type { Archive } from '../store/games/archive';
import type { Listing, Summary } from '../store/games/summary';

export const withoutHolders = (summary: Summary): Summary => ({
  ...summary,
  seats: summary.seats.map(({ name, cpu }) => ({ name, cpu })),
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

  constructor(archive: Archive, holder: string) {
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

  async all() {
    return (await this.listing()).games;
  }

  async read(id: string) {
    const replayed = await readingGames(() => this.#archive.read(id));
    if (!this.has(replayed.record)) throw new Refusal('That game is not yours.');
    return replayed;
  }
}
