import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { Refusal } from '../../base/refusal';
import type { GameView } from '../../games/view';
import type { RecordFile, SaveStatus } from '../../match/match';
import type { GameRecord } from '../../match/record';
import { type Disk, inBlocks, Writer } from '../disk';
import type { Storage } from '../storage';
import { formatRecord, MAX_RECORD_BYTES } from './format';
import { type Result, resultOf, type Summary, summarize } from './summary';

const ENDING = '.json';

/** Where an archive keeps things. Only `games/` matters: the rest is rebuilt from it. */
export class Folders {
  readonly games: string;
  readonly index: string;
  readonly finished: string;
  readonly storage: Storage;

  constructor(root: string, storage: Storage) {
    this.storage = storage;
    this.games = storage.join(root, 'games');
    this.index = storage.join(root, 'index.json');
    this.finished = storage.join(root, 'finished.json');
  }

  fileOf(id: string): string {
    return this.storage.join(this.games, id + ENDING);
  }

  /** A name that starts with a dot is some system's note on a file, such as macOS's `._ID.json`. */
  ids(): string[] {
    return this.storage
      .namesIn(this.games)
      .filter((name) => name.endsWith(ENDING) && !name.startsWith('.'))
      .map((name) => name.slice(0, -ENDING.length));
  }
}

export const newId = ({ game, startedAt }: GameRecord) =>
  `${game}-${startedAt.slice(0, 10).replaceAll('-', '')}-${bytesToHex(randomBytes(3))}`;

export const sizeOf = (content: Uint8Array | string) =>
  (typeof content === 'string' ? utf8ToBytes(content) : content).length;

const FORKED = 'Another copy moved in this game, so yours is now saved as a separate one.';

type Place = {
  readonly folders: Folders;
  readonly disk: Disk;
  /** Called as soon as there is something new to save. */
  onSave(file: SaveFile): void;
};

/** The file of one game in play. If another copy of Tenfold writes to it, this one moves to a new file. */
export class SaveFile implements RecordFile {
  readonly #place: Place;
  readonly #writer: Writer;
  #id: string;
  #content: { readonly record: GameRecord; readonly result: Result };
  #written: Uint8Array | string | undefined;
  #hasForked = false;

  /** @param written what the file holds now, if there is one */
  constructor(place: Place, id: string, record: GameRecord, result: Result, written?: Uint8Array) {
    this.#place = place;
    this.#id = id;
    this.#content = { record, result };
    this.#written = written;
    this.#writer = new Writer(place.disk, `the game ${id}`, () => this.#write());
  }

  get id(): string {
    return this.#id;
  }

  get record(): GameRecord {
    return this.#content.record;
  }

  get summary(): Summary {
    return summarize(this.#id, this.#content.record, this.#content.result);
  }

  get result(): Result {
    return this.#content.result;
  }

  get isFinished(): boolean {
    return this.#content.result.finished;
  }

  get isBehind(): boolean {
    return this.#writer.isBehind;
  }

  get changes() {
    return this.#writer.changes;
  }

  get status(): SaveStatus {
    const { cause } = this.#writer;
    if (cause) return { saved: 'not yet', warning: `Not saved: ${cause}. Play on; saving will catch up.` };
    return this.#hasForked ? { saved: 'yes', warning: FORKED } : { saved: 'yes' };
  }

  save(record: GameRecord, view: GameView): Promise<void> {
    this.#content = { record, result: resultOf(record, view) };
    const saving = this.#writer.save();
    this.#place.onSave(this);
    return saving;
  }

  async #write() {
    const { folders, disk } = this.#place;
    const { record, result } = this.#content;
    const content = formatRecord(record, result);
    const size = sizeOf(content);
    if (size > MAX_RECORD_BYTES) throw new Refusal('the game is too long');
    const expected = this.#written ?? null;
    const file = folders.fileOf(this.#id);
    const saved = await disk.replace({ file, content, expected });
    if (!saved.isReplaced) return this.#fork();
    disk.bytesAdded += inBlocks(size) - inBlocks(sizeOf(expected ?? ''));
    // This is noted even if the flush failed. Otherwise the next try would take the text for another copy's.
    this.#written = content;
    if (saved.unflushed) throw new Refusal(saved.unflushed);
  }

  #fork(): Promise<void> {
    this.#hasForked ||= this.#written !== undefined;
    this.#id = newId(this.record);
    this.#written = undefined;
    return this.#write();
  }
}
