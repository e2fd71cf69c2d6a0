import { Changes } from '../base/changes';
import type { Cancel, Clock } from '../base/clock';
import { Refusal } from '../base/refusal';
import { causeOf } from './faults';
import type { Replaced, Replacement, Storage } from './storage';

const RETRY_MS = 3000;

/** The least that a file takes on most disks. */
export const BLOCK_BYTES = 4096;

export const inBlocks = (bytes: number) => Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;

/** What the writers of one data folder share. */
export class Disk {
  readonly clock: Clock;
  readonly log: (line: string) => void;
  readonly storage: Storage;
  /** The writers that have something still to write. */
  readonly behind = new Set<Writer>();
  /** How much the records and the players' files have grown. */
  bytesAdded = 0;
  #isClosed = false;

  constructor(storage: Storage, clock: Clock, log: (line: string) => void = () => {}) {
    this.clock = clock;
    this.storage = storage;
    this.log = log;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Once it is closed, the folder may be another process's. */
  async replace(replacement: Replacement): Promise<Replaced> {
    if (this.#isClosed) throw new Refusal('Tenfold has stopped');
    return this.storage.replace(replacement);
  }

  /** Makes a last try at everything, and returns what is still not saved, each with its cause. */
  async close(): Promise<string[]> {
    await this.rest();
    for (const writer of this.behind) void writer.save().catch(() => {});
    await this.rest();
    this.#isClosed = true;
    for (const writer of this.behind) writer.giveUp();
    return [...this.behind].map(({ name, cause }) => `${name}: ${cause}`);
  }

  /** Resolves when no write is under way. One write can lead to another, as a game's does to its table's. */
  async rest() {
    const running = () => [...this.behind].flatMap((writer) => writer.running ?? []);
    // A bug has been reported to whoever asked for that write.
    while (running().length > 0) await Promise.allSettled(running());
  }
}

/** Keeps one file up to date. Its writes run one at a time, and a failed one is tried until it works. */
export class Writer {
  readonly name: string;
  /** Announces when `cause` has changed. */
  readonly changes = new Changes();
  readonly #disk: Disk;
  readonly #write: () => Promise<void>;
  #latest: Promise<void> = Promise.resolve();
  #queued = 0;
  #cause: string | undefined;
  #cancelRetry: Cancel | undefined;

  /** @param write writes the content as it is at that moment */
  constructor(disk: Disk, name: string, write: () => Promise<void>) {
    this.#disk = disk;
    this.name = name;
    this.#write = write;
  }

  /** Why the last write failed, if it did. */
  get cause(): string | undefined {
    return this.#cause;
  }

  get isBehind(): boolean {
    return this.#disk.behind.has(this);
  }

  /** Resolves when the write has worked or `cause` says why not. Only a bug makes it reject. */
  save(): Promise<void> {
    this.#queued++;
    this.#disk.behind.add(this);
    const write = () => this.#tryToWrite();
    this.#latest = this.#latest.then(write, write);
    return this.#latest;
  }

  /** The latest write, while any is under way. */
  get running(): Promise<void> | undefined {
    return this.#queued > 0 ? this.#latest : undefined;
  }

  giveUp() {
    this.#cancelRetry?.();
  }

  async #tryToWrite() {
    const { clock, log, behind } = this.#disk;
    this.#cancelRetry?.();
    let cause: string | undefined;
    try {
      await this.#write();
    } catch (error) {
      cause = causeOf(error);
    } finally {
      if (--this.#queued === 0 && !cause) behind.delete(this);
    }
    if (cause && !this.#disk.isClosed) this.#cancelRetry = clock.after(RETRY_MS, () => void this.save());
    if (cause === this.#cause) return;
    this.#cause = cause;
    const again = this.#disk.isClosed ? '' : ' Trying again.';
    log(cause ? `cannot save ${this.name}: ${cause}.${again}` : `saved ${this.name} after all`);
    this.changes.announce();
  }
}
