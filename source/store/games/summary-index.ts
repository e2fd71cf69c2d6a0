import { letKeysIn } from '../../base/clock';
import { checksumOf, parseJson } from '../../base/json';
import { gameNamed } from '../../games/registry';
import type { GameRecord } from '../../match/record';
import type { Disk } from '../disk';
import { causeOf, ignoreFileFault, recover } from '../faults';
import { type Format, sealedFormat } from '../small-file';
import { readStored } from '../storage';
import { MAX_RECORD_BYTES, parseRecord } from './format';
import type { Folders } from './save-file';
import { type Fault, type Listing, type Summary, summarize } from './summary';

type Entry = {
  /** Tells whether the file has changed since it was summed up. */
  readonly stamp: string;
  /** Copies of a record have the same deal, and the same line of play if they have got equally far. */
  readonly deal: string;
  readonly line: string;
  readonly summary: Summary;
};

type Dated = Entry & { readonly playedMs: number; readonly writtenMs: number };

export type SeatTest = (game: Pick<Summary, 'seats'>) => boolean;

const SLICE_MS = 4;
const MAX_INDEX_BYTES = 256 * 1024 * 1024;
const INDEX = sealedFormat<Entry>('index', 7);
/** It has no checksum, which would slow the menu's start. A wrong entry only has a record read again. */
const FINISHED: Format<readonly (readonly [id: string, deal: string])[]> = {
  empty: [],
  parse(text) {
    const content = parseJson(text);
    return Array.isArray(content) && content.every(Array.isArray)
      ? { content: content as [string, string][] }
      : 'damaged';
  },
  print: (games) => JSON.stringify(games),
};

const newestFirst = (one: Dated, other: Dated) =>
  other.playedMs - one.playedMs || other.writtenMs - one.writtenMs;

const digestOf = (value: unknown) => checksumOf(value).slice(0, 20);

const dealOf = ({ game, seed, startedAt, seats, options }: GameRecord) =>
  digestOf([game, seed, startedAt, seats, options]);

/** Stands for a game's first moves. A minor move at their end is left out, because another may replace it. */
function lineOf({ game, moves }: GameRecord, count = moves.length): string {
  const last = moves[count - 1];
  return digestOf(moves.slice(0, last && gameNamed(game).isMinor(last) ? count - 1 : count));
}

const furthestFirst = ({ summary: one }: Entry, { summary: other }: Entry) =>
  other.moveCount - one.moveCount ||
  other.playedAt.localeCompare(one.playedAt) ||
  one.id.length - other.id.length;

/** Summaries of the records, reread only where a file has changed. That lists 10,000 games ten times as fast. */
export class SummaryIndex {
  readonly #folders: Folders;
  readonly #disk: Disk;
  readonly #entries = new Map<string, Entry>();
  #hasReadIndex = false;
  #isIndexStale = false;

  constructor(folders: Folders, disk: Disk) {
    this.#folders = folders;
    this.#disk = disk;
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
    if (!isWanted) await this.#writeIndex(dated);
    const games = this.#withoutCopies(dated)
      .sort(newestFirst)
      .map(({ summary }) => summary);
    return { games, faults };
  }

  /** The first unfinished game of `list`. With 10,000 games, going through `list` would double the menu's start. */
  async latestUnfinished(): Promise<Summary | undefined> {
    const finished = new Map(this.#readDerived(this.#folders.finished, FINISHED));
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
      if (found.summary.finished) finished.set(id, found.deal);
      else if (!latest || newestFirst(found, latest) < 0) latest = found;
    }
    if (finished.size > knownCount)
      await this.#writeDerived(this.#folders.finished, FINISHED.print([...finished]));
    // It may be an old copy of a game that has since been finished.
    if (latest && [...finished.values()].includes(latest.deal))
      return (await this.list()).games.find((game) => !game.finished);
    return latest?.summary;
  }

  /** Gives a search for the saved game that has all of a record's moves. */
  async finder(): Promise<(record: GameRecord) => string | undefined> {
    const byDeal = new Map<string, Entry[]>();
    for (const { id } of (await this.list()).games) {
      const entry = this.#entries.get(id);
      if (entry) byDeal.set(entry.deal, [...(byDeal.get(entry.deal) ?? []), entry]);
    }
    return (record) =>
      byDeal.get(dealOf(record))?.find((entry) => this.#hasPassed(entry, lineOf(record), record.moves.length))
        ?.summary.id;
  }

  /** A finished game goes on after all. */
  async noteUnfinished(id: string) {
    const finished = this.#readDerived(this.#folders.finished, FINISHED);
    const others = finished.filter(([other]) => other !== id);
    if (others.length < finished.length)
      await this.#writeDerived(this.#folders.finished, FINISHED.print(others));
  }

  /** Sync programs and file managers leave copies. One is left out if another has all its moves. */
  #withoutCopies(games: readonly Dated[]): Dated[] {
    const byDeal = new Map<string, Dated[]>();
    for (const game of games.toSorted(furthestFirst)) {
      const kept = byDeal.get(game.deal) ?? [];
      if (!kept.some((further) => this.#hasPassed(further, game.line, game.summary.moveCount)))
        byDeal.set(game.deal, [...kept, game]);
    }
    return [...byDeal.values()].flat();
  }

  #hasPassed(further: Entry, line: string, moveCount: number): boolean {
    if (further.line === line) return true;
    const record = recover(() => this.#read(further.summary.id).record, ignoreFileFault);
    return record !== undefined && lineOf(record, moveCount) === line;
  }

  #read(id: string) {
    return parseRecord(readStored(this.#disk.storage, this.#folders.fileOf(id), MAX_RECORD_BYTES).text);
  }

  #writtenMs(id: string): number {
    return recover(() => this.#disk.storage.look(this.#folders.fileOf(id))?.writtenMs, ignoreFileFault) ?? 0;
  }

  #look(id: string): Dated | Fault {
    try {
      const facts = this.#disk.storage.look(this.#folders.fileOf(id));
      if (!facts) return { id, cause: 'there is no such file' };
      const { stamp, writtenMs } = facts;
      let entry = this.#entries.get(id);
      if (entry?.stamp !== stamp) {
        const { record, result } = this.#read(id);
        entry = { stamp, deal: dealOf(record), line: lineOf(record), summary: summarize(id, record, result) };
        this.#entries.set(id, entry);
        this.#isIndexStale = true;
      }
      // No game was played after its file was written, whatever a wrong clock has put in the record.
      const playedMs = Math.min(Date.parse(entry.summary.playedAt), writtenMs);
      return { ...entry, playedMs, writtenMs };
    } catch (error) {
      return { id, cause: causeOf(error) };
    }
  }

  #readIndex() {
    if (this.#hasReadIndex) return;
    this.#hasReadIndex = true;
    for (const entry of this.#readDerived(this.#folders.index, INDEX))
      this.#entries.set(entry.summary.id, entry);
  }

  async #writeIndex(games: readonly Entry[]) {
    const finished = games.flatMap(({ summary, deal }) =>
      summary.finished ? [[summary.id, deal] as const] : [],
    );
    if (finished.join() !== this.#readDerived(this.#folders.finished, FINISHED).join())
      await this.#writeDerived(this.#folders.finished, FINISHED.print(finished));
    if (!this.#isIndexStale) return;
    this.#isIndexStale = false;
    await this.#writeDerived(
      this.#folders.index,
      INDEX.print(games.flatMap(({ summary }) => this.#entries.get(summary.id) ?? [])),
    );
  }

  /** The index can always be made again, so one that cannot be read counts as empty. */
  #readDerived<Item>(file: string, format: Format<readonly Item[]>): readonly Item[] {
    const read = () => format.parse(readStored(this.#disk.storage, file, MAX_INDEX_BYTES).text);
    const found = recover(read, ignoreFileFault);
    return typeof found === 'object' ? found.content : [];
  }

  async #writeDerived(file: string, content: string) {
    await this.#disk.replace({ file, content }).catch(ignoreFileFault);
  }
}
