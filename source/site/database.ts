// The store's files in a browser: rows of IndexedDB, with all of them held in memory so that reads need not wait.

import type { Clock } from '../base/clock';
import { Refusal } from '../base/refusal';
import type { FileFacts, Replaced, Replacement, Storage } from '../store/storage';

const NAME = 'tenfold';
const FILES = 'files';

export const NO_STORAGE = 'this browser stores nothing for this page';

type Row = {
  readonly file: string;
  readonly text: string;
  readonly writtenMs: number;
  readonly stamp: string;
};

const faultWith = (code: string) => Object.assign(new Error(code), { code });

const faultOf = (error: unknown) =>
  (error as DOMException | null)?.name === 'QuotaExceededError'
    ? faultWith('ENOSPC')
    : new Refusal(NO_STORAGE);

const resultOf = <Result>(request: IDBRequest<Result>) =>
  new Promise<Result>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: 'file' });
  return resultOf(request);
}

export class Database implements Storage {
  readonly #clock: Clock;
  readonly #rows = new Map<string, Row>();
  /** Tells the other tabs which file has changed. A tab that misses it finds out when it next writes that file. */
  readonly #tabs = new BroadcastChannel(NAME);
  #connection: Promise<IDBDatabase> | undefined;
  #renaming: Promise<unknown> | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#tabs.onmessage = ({ data: file }) =>
      this.#inTransaction('readonly', (files) => this.#reread(files, file)).catch(() => {});
  }

  /** If this is refused, there are no files, and writing one is tried all the same. */
  async load() {
    const rows: Row[] = await this.#inTransaction('readonly', (files) => resultOf(files.getAll()));
    for (const row of rows) this.#rows.set(row.file, row);
  }

  close() {
    this.#tabs.close();
    this.#disconnect();
  }

  join(folder: string, name: string) {
    return `${folder}/${name}`;
  }

  has(file: string) {
    return this.#rows.has(file);
  }

  look(file: string): FileFacts | undefined {
    const row = this.#rows.get(file);
    return row && { size: row.text.length, writtenMs: row.writtenMs, stamp: row.stamp };
  }

  read(file: string) {
    const row = this.#rows.get(file);
    if (!row) throw faultWith('ENOENT');
    return new TextEncoder().encode(row.text);
  }

  namesIn(folder: string) {
    const start = this.join(folder, '');
    return [...this.#rows.keys()].flatMap((file) => (file.startsWith(start) ? file.slice(start.length) : []));
  }

  /** One transaction compares and writes, so of two tabs only one can replace what both have read. */
  async replace({ file, content, expected }: Replacement): Promise<Replaced> {
    await this.#renaming?.finally(() => {
      this.#renaming = undefined;
    });
    const row = { file, text: content, writtenMs: this.#clock.now(), stamp: String(Math.random()) };
    const wanted = expected instanceof Uint8Array ? new TextDecoder().decode(expected) : expected;
    const isReplaced = await this.#inTransaction('readwrite', async (files) => {
      const current = await this.#reread(files, file);
      if (current && wanted !== undefined && current.text !== wanted) return false;
      files.put(row);
      return true;
    });
    if (isReplaced) {
      this.#rows.set(file, row);
      this.#tabs.postMessage(file);
    }
    return { isReplaced };
  }

  rename(file: string, to: string) {
    const row = this.#rows.get(file);
    if (!row) throw faultWith('ENOENT');
    this.#rows.delete(file);
    this.#rows.set(to, { ...row, file: to });
    this.#renaming = this.#inTransaction('readwrite', async (files) => {
      files.put({ ...row, file: to });
      files.delete(file);
    });
    // The next write tells of a failure.
    this.#renaming.catch(() => {});
  }

  /** A transaction leaves nothing half written. */
  tidy() {}

  async #reread(files: IDBObjectStore, file: string) {
    const row: Row | undefined = await resultOf(files.get(file));
    if (row) this.#rows.set(file, row);
    else this.#rows.delete(file);
    return row;
  }

  /** Resolves once all of it is on the disk. */
  async #inTransaction<Result>(mode: IDBTransactionMode, work: (files: IDBObjectStore) => Promise<Result>) {
    try {
      this.#connection ??= connect();
      const transaction = (await this.#connection).transaction(FILES, mode, { durability: 'strict' });
      const done = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return (await Promise.all([work(transaction.objectStore(FILES)), done]))[0];
    } catch (error) {
      // A phone can cut a sleeping page off from its database, so the next try connects anew.
      this.#disconnect();
      throw faultOf(error);
    }
  }

  #disconnect() {
    this.#connection?.then(
      (connection) => connection.close(),
      () => {},
    );
    this.#connection = undefined;
  }
}
