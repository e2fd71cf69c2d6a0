import { Refusal, refusedAt } from '../../base/refusal';
import { printable, quoted } from '../../base/words';
import type { GameView } from '../../games/view';
import { type GameRecord, type Replayed, replayInSlices } from '../../match/record';
import type { Disk } from '../disk';
import { ignoreFileFault, recover } from '../faults';
import { readStored } from '../storage';
import { formatRecord, MAX_RECORD_BYTES, parseRecord } from './format';
import { Folders, newId, SaveFile } from './save-file';
import { type Listing, type Result, resultOf, type Summary } from './summary';
import { type SeatTest, SummaryIndex } from './summary-index';

/** Refuses a record with an illegal move, with `name` and the cause. */
export const replayNamed = (record: GameRecord, name: string) =>
  replayInSlices(record).catch((error) => Promise.reject(refusedAt(printable(name), error)));

/**
 * A folder of saved games. A game's id is the name of its file. Where a file is behind its game, because
 * a write is under way or has failed, everything here answers from the game.
 */
export class Archive {
  readonly #folders: Folders;
  readonly #disk: Disk;
  readonly #index: SummaryIndex;
  /** The latest first. Some may have caught up since. */
  #lately: SaveFile[] = [];

  constructor(root: string, disk: Disk) {
    this.#folders = new Folders(root, disk.storage);
    this.#disk = disk;
    this.#index = new SummaryIndex(this.#folders, disk);
  }

  fileOf(id: string): string {
    return this.#folders.fileOf(id);
  }

  has(id: string): boolean {
    return !/[/\\\0]/.test(id) && this.#disk.storage.has(this.fileOf(id));
  }

  /** Whether the game's record is known to have been deleted. A disk that does not answer proves nothing. */
  isGone(id: string): boolean {
    const isOffDisk = recover(() => !this.has(id), ignoreFileFault) ?? false;
    return isOffDisk && !this.#behind().some((file) => file.id === id);
  }

  /** Clears away what killed processes have left half written. */
  tidy() {
    recover(() => this.#disk.storage.tidy(this.#folders.games), ignoreFileFault);
  }

  newFile(record: GameRecord, view: GameView): SaveFile {
    return this.#saveFile(newId(record), record, resultOf(record, view));
  }

  /** Gives a search for the saved game that has all of a record's moves. */
  finder() {
    return this.#index.finder();
  }

  /** Saves a game from elsewhere, under its own id if that is free, and returns the id that it got. */
  async add(wanted: string, record: GameRecord, result: Result): Promise<string> {
    const content = formatRecord(record, result);
    for (let id = wanted; ; id = newId(record)) {
      if (this.has(id)) continue;
      const saved = await this.#disk.replace({ file: this.fileOf(id), content, expected: null });
      if (saved.unflushed) throw new Refusal(saved.unflushed);
      if (saved.isReplaced) return id;
    }
  }

  /** Opens a game to play on. Nothing is replayed yet. */
  open(id: string): SaveFile {
    const file = this.#fileIfBehind(id);
    if (file) return file;
    try {
      const { bytes, text } = readStored(this.#disk.storage, this.fileOf(id), MAX_RECORD_BYTES);
      const { record, result } = parseRecord(text);
      return this.#saveFile(id, record, result, bytes);
    } catch (error) {
      throw refusedAt(printable(id), error);
    }
  }

  /** Reads and replays a game, to look back on. */
  async read(id: string): Promise<Replayed> {
    return replayNamed(this.open(id).record, id);
  }

  /** Newest first. With `isWanted`, only the games whose seats pass it. */
  async list(isWanted?: SeatTest): Promise<Listing> {
    const unsaved = this.unsaved().filter((game) => isWanted?.(game) ?? true);
    const { games, faults } = await this.#index.list(isWanted);
    const isCurrent = ({ id }: Summary) => !unsaved.some((game) => game.id === id);
    return { games: [...unsaved, ...games.filter(isCurrent)], faults };
  }

  async latestUnfinished(): Promise<Summary | undefined> {
    const unsaved = this.unsaved();
    if (unsaved.length === 0) return this.#index.latestUnfinished();
    const isUnfinished = ({ finished }: Summary) => !finished;
    return unsaved.find(isUnfinished) ?? (await this.list()).games.find(isUnfinished);
  }

  unsaved(): Summary[] {
    return this.#behind().map(({ summary }) => summary);
  }

  #behind(): SaveFile[] {
    return this.#lately.filter(({ isBehind }) => isBehind);
  }

  /** Refuses a game that is neither in play nor on disk. */
  #fileIfBehind(id: string): SaveFile | undefined {
    const file = this.#behind().find((other) => other.id === id);
    if (!file && !this.has(id)) throw new Refusal(`There is no saved game ${quoted(id)}.`);
    return file;
  }

  #saveFile(id: string, record: GameRecord, result: Result, written?: Uint8Array): SaveFile {
    let wasFinished = result.finished;
    const onSave = (file: SaveFile) => {
      if (wasFinished && !file.isFinished) void this.#index.noteUnfinished(file.id);
      wasFinished = file.isFinished;
      this.#lately = [file, ...this.#behind().filter((other) => other !== file)];
    };
    return new SaveFile({ folders: this.#folders, disk: this.#disk, onSave }, id, record, result, written);
  }
}
