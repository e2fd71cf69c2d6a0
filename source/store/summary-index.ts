import fs from 'node:fs';
import { setImmediate as letKeysIn } from 'node:timers/promises';
import { causeOf, ignoreFileFault, recover } from './faults';
import { readText } from './files';
import type { Folders } from './folders';
import { MAX_RECORD_BYTES, parseRecord } from './format';
import { SealedFile } from './sealed';
import { type Fault, type Listing, type Summary, summarize } from './summary';
import type { Disk } from './writer';

/** The stamp tells whether a file has changed since it was summed up. */
type Entry = { readonly stamp: string; readonly summary: Summary };

type Dated = { readonly summary: Summary; readonly playedMs: number; readonly writtenMs: number };

export type SeatTest = (game: Pick<Summary, 'seats'>) => boolean;

const SLICE_MS = 4;
const FORMAT = 'index 3';

const newestFirst = (one: Dated, other: Dated) =>
  other.playedMs - one.playedMs || other.writtenMs - one.writtenMs;

/** Summaries of the records, reread only where a file has changed. */
export class SummaryIndex {
  readonly #folders: Folders;
  readonly #index: SealedFile<Entry>;
  readonly #finished: SealedFile<string>;
  readonly #entries = new Map<string, Entry>();
  #hasReadIndex = false;
  #isIndexStale = false;

  constructor(folders: Folders, disk: Disk) {
    this.#folders = folders;
    this.#index = new SealedFile(folders.index, FORMAT, disk);
    this.#finished = new SealedFile(folders.finished, FORMAT, disk);
  }

  /** A game's seats never change, so one that is known to be unwanted is passed over without a look at its file. */
  async list(isWanted?: SeatTest): Promise<Listing> {
    this.#readIndex();
    const dated: Dated[] = [];
    const faults: Fault[] = [];
    let sliceEnd = performance.now() + SLICE_MS;
    for (const id of this.#folders.ids()) {
      const known = this.#entries.get(id)?.summary;
      const found = known && isWanted?.(known) === false ? undefined : this.#look(id);
      if (found && 'cause' in found) faults.push(found);
      else if (found && isWanted?.(found.summary) !== false) dated.push(found);
      if (performance.now() < sliceEnd) continue;
      await letKeysIn();
      sliceEnd = performance.now() + SLICE_MS;
    }
    const games = dated.sort(newestFirst).map(({ summary }) => summary);
    if (!isWanted) await this.#writeIndex(games);
    return { games, faults };
  }

  /** The first unfinished game of `list`, found without a look at games that are known to be finished. */
  async latestUnfinished(): Promise<Summary | undefined> {
    const finished = new Set(this.#finished.read());
    const knownCount = finished.size;
    const candidates = this.#folders
      .ids()
      .filter((id) => !finished.has(id))
      .map((id) => ({ id, writtenMs: this.#writtenMs(id) }))
      .sort((one, other) => other.writtenMs - one.writtenMs);
    let latest: Dated | undefined;
    for (const { id, writtenMs } of candidates) {
      if (latest && latest.playedMs >= writtenMs) break;
      const found = this.#look(id);
      if ('cause' in found) continue;
      if (found.summary.finished) finished.add(id);
      else if (!latest || newestFirst(found, latest) < 0) latest = found;
    }
    if (finished.size > knownCount) await this.#finished.write([...finished]);
    return latest?.summary;
  }

  #writtenMs(id: string): number {
    return recover(() => fs.statSync(this.#folders.fileOf(id)).mtimeMs, ignoreFileFault) ?? 0;
  }

  #look(id: string): Dated | Fault {
    try {
      const file = this.#folders.fileOf(id);
      const { size, ctimeMs, mtimeMs } = fs.statSync(file);
      const stamp = `${size}/${ctimeMs}`;
      let entry = this.#entries.get(id);
      if (entry?.stamp !== stamp) {
        const { record, result } = parseRecord(readText(file, MAX_RECORD_BYTES));
        entry = { stamp, summary: summarize(id, record, result) };
        this.#entries.set(id, entry);
        this.#isIndexStale = true;
      }
      // No game was played after its file was written, whatever a wrong clock has put in the record.
      const playedMs = Math.min(Date.parse(entry.summary.playedAt), mtimeMs);
      return { summary: entry.summary, playedMs, writtenMs: mtimeMs };
    } catch (error) {
      return { id, cause: causeOf(error) };
    }
  }

  #readIndex() {
    if (this.#hasReadIndex) return;
    this.#hasReadIndex = true;
    for (const entry of this.#index.read() ?? []) this.#entries.set(entry.summary.id, entry);
  }

  async #writeIndex(games: readonly Summary[]) {
    const finished = games.filter((game) => game.finished).map(({ id }) => id);
    if (finished.join() !== this.#finished.read()?.join()) await this.#finished.write(finished);
    if (!this.#isIndexStale) return;
    this.#isIndexStale = false;
    await this.#index.write(games.flatMap(({ id }) => this.#entries.get(id) ?? []));
  }
}
