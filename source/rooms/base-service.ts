import type { BoardFiles } from '../games/board-files';
import type { Choice, Chosen } from '../games/game';
import { Refusal } from '../games/refusal';
import { gameNamed } from '../games/registry';
import type { RunTask } from '../games/tasks';
import { Changes } from '../kit/changes';
import type { Clock } from '../kit/clock';
import type { Archive } from '../store/archive';
import { causeOf } from '../store/faults';
import type { Preferences, Remembered } from '../store/preferences';
import { statisticsOver } from '../store/statistics';
import type { Listing, Summary } from '../store/summary';
import type { GameRecord } from '../table/record';
import { lessonRoom } from './lesson-room';
import { pastGame } from './past-game';
import { RoomClient } from './room-client';
import type { GameService, ServiceState, Setup, TableClient } from './service';
import { KEYBOARD } from './state';

export type ServiceParts = {
  readonly archive: Archive;
  readonly boardFiles: BoardFiles;
  readonly preferences: Preferences;
  readonly runTask: RunTask;
  readonly clock: Clock;
};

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

/** What is the same at this computer and on a host: preferences, set-up and looking back. */
export abstract class BaseService implements GameService {
  protected readonly changes = new Changes();
  readonly #parts: ServiceParts;

  constructor(parts: ServiceParts) {
    this.#parts = parts;
  }

  abstract state(): ServiceState;
  abstract create(setup: Setup): Promise<TableClient>;
  abstract resume(id: string): Promise<TableClient>;
  /** The part of the archive that this player may see. */
  protected abstract ownPart(listing: Listing): Listing;
  protected abstract isOwn(game: Pick<GameRecord, 'seats'>): boolean;
  protected abstract onFault(error: unknown): void;

  subscribe(listener: () => void) {
    return this.changes.subscribe(listener);
  }

  preferences() {
    return this.#parts.preferences.current;
  }

  remember(change: Partial<Remembered>) {
    return this.#parts.preferences.update(change);
  }

  choices(game: string): readonly Choice[] {
    return gameNamed(game).choices(this.#parts.boardFiles);
  }

  async check(game: string, chosen: Chosen) {
    gameNamed(game).options(chosen, '', this.#parts.boardFiles);
  }

  async lesson(game: string) {
    const room = lessonRoom(gameNamed(game), { ...this.#parts, onFault: (error) => this.onFault(error) });
    return new RoomClient(room, { holder: KEYBOARD }).ready();
  }

  async list() {
    const { games, faults } = await this.#listing();
    return { games: games.map(withoutHolders), faults };
  }

  async statistics() {
    return statisticsOver((await this.#listing()).games);
  }

  async saved(id: string) {
    return pastGame(await this.open(id), this.#parts.runTask);
  }

  protected async open(id: string) {
    const opened = await readingGames(() => this.#parts.archive.open(id));
    if (!this.isOwn(opened.record)) throw new Refusal('That game is not yours.');
    return opened;
  }

  async #listing() {
    return this.ownPart(await readingGames(() => this.#parts.archive.list()));
  }
}
