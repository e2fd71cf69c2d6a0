import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { setImmediate as letKeysIn } from 'node:timers/promises';
import { causeOf, readText, replaceFile, tryTo } from './files';
import type { Folders } from './folders';
import { MAX_RECORD_BYTES, parseRecord } from './format';
import { type Fault, isFault, type Listing, type Summary, summarize } from './summary';

/** The stamp tells whether a file has changed since it was summed up. */
type Entry = { readonly stamp: string; readonly summary: Summary };

const SLICE_MS = 8;
const MAX_INDEX_BYTES = 256 * 1024 * 1024;

/** The index is believed only whole and as this version wrote it; otherwise it is rebuilt. */
const sealOf = (body: string) => `index 1 ${createHash('sha256').update(body).digest('hex')}`;

const newestFirst = (one: Summary, other: Summary) =>
  one.playedAt === other.playedAt ? 0 : one.playedAt < other.playedAt ? 1 : -1;

/** Summaries of the records, reread only where a file has changed. */
export class SummaryIndex {
  readonly #folders: Folders;
  readonly #entries = new Map<string, Entry>();
  #hasReadIndex = false;
  #isIndexStale = false;

  constructor(folders: Folders) {
    this.#folders = folders;
  }

  summaryOf(id: string): Summary | undefined {
    const found = this.#look(id);
    return isFault(found) ? undefined : found;
  }

  async list(): Promise<Listing> {
    this.#readIndex();
    const games: Summary[] = [];
    const faults: Fault[] = [];
    let sliceEnd = performance.now() + SLICE_MS;
    for (const id of this.#folders.ids()) {
      const found = this.#look(id);
      if (isFault(found)) faults.push(found);
      else games.push(found);
      if (performance.now() < sliceEnd) continue;
      await letKeysIn();
      sliceEnd = performance.now() + SLICE_MS;
    }
    tryTo(() => this.#repair(games));
    return { games: games.sort(newestFirst), faults };
  }

  #look(id: string): Summary | Fault {
    try {
      const file = this.#folders.fileOf(id);
      const { size, ctimeMs } = fs.statSync(file);
      const stamp = `${size}/${ctimeMs}`;
      const known = this.#entries.get(id);
      if (known?.stamp === stamp) return known.summary;
      const { record, result } = parseRecord(readText(file, MAX_RECORD_BYTES));
      const summary = summarize(id, record, result);
      this.#entries.set(id, { stamp, summary });
      this.#isIndexStale = true;
      return summary;
    } catch (error) {
      return { id, cause: causeOf(error) };
    }
  }

  #readIndex() {
    if (this.#hasReadIndex) return;
    this.#hasReadIndex = true;
    tryTo(() => {
      const [seal, body = ''] = readText(this.#folders.index, MAX_INDEX_BYTES).split('\n');
      if (seal !== sealOf(body)) return;
      for (const entry of JSON.parse(body) as Entry[]) this.#entries.set(entry.summary.id, entry);
    });
  }

  #repair(games: readonly Summary[]) {
    const marked = new Set(this.#folders.marked());
    for (const { id, finished } of games) if (finished === marked.has(id)) this.#folders.mark(id, !finished);
    if (!this.#isIndexStale) return;
    const body = JSON.stringify(games.map(({ id }) => this.#entries.get(id)));
    replaceFile(this.#folders.index, `${sealOf(body)}\n${body}`);
    this.#isIndexStale = false;
  }
}
