import fs from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../games/refusal';
import { printable, quoted } from '../games/words';
import { type GameRecord, replayRecord } from '../table/record';
import { readAtMost } from './files';
import { Folders } from './folders';
import { MAX_RECORD_BYTES, parseRecord } from './format';
import { SaveFile } from './save-file';
import type { Listing, Summary } from './summary';
import { SummaryIndex } from './summary-index';

/** Reads a record and replays it. Throws with `name` and the cause if it is not sound. */
export function readRecord(file: string, name = file): { record: GameRecord; bytes: Buffer } {
  try {
    const bytes = readAtMost(file, MAX_RECORD_BYTES);
    const { record } = parseRecord(legacyHookDecode(bytes));
    replayRecord(record);
    return { record, bytes };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${printable(name)}: ${error.message}`) : error;
  }
}

/** A folder of saved games. A game's id is the name of its file. */
export class Archive {
  readonly #folders: Folders;
  readonly #catalog: SummaryIndex;

  constructor(root: string) {
    this.#folders = new Folders(root);
    this.#catalog = new SummaryIndex(this.#folders);
  }

  fileOf(id: string): string {
    return this.#folders.fileOf(id);
  }

  has(id: string): boolean {
    return !/[/\\\0]/.test(id) && fs.existsSync(this.fileOf(id));
  }

  newSlot(): SaveFile {
    return new SaveFile(this.#folders);
  }

  open(id: string): { record: GameRecord; slot: SaveFile } {
    if (!this.has(id)) throw new Refusal(`There is no saved game ${quoted(id)}.`);
    const { record, bytes } = readRecord(this.fileOf(id), id);
    return { record, slot: new SaveFile(this.#folders, { id, bytes }) };
  }

  list(): Promise<Listing> {
    return this.#catalog.list();
  }

  latestUnfinished(): Summary | undefined {
    const [latest] = this.unfinished();
    return latest;
  }

  /** From the one played last, each read only when it is asked for. Finished games cost nothing. */
  *unfinished(): Generator<Summary> {
    const candidates = this.#folders
      .marked()
      .map((id) => ({ id, time: fs.statSync(this.fileOf(id), { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((one, other) => other.time - one.time);
    for (const { id } of candidates) {
      const summary = this.#catalog.summaryOf(id);
      if (summary && !summary.finished) yield summary;
    }
  }
}
