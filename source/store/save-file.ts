import { randomBytes } from 'node:crypto';
import type { GameView } from '../games/game';
import { Refusal } from '../games/refusal';
import type { Saver, Saving } from '../table/match';
import type { GameRecord } from '../table/record';
import { tryTo } from './files';
import type { Folders } from './folders';
import { formatRecord, MAX_RECORD_BYTES } from './format';
import { replaceIfUnchanged } from './guarded-write';
import { resultOf } from './summary';

const newId = ({ game, startedAt }: GameRecord) =>
  `${game}-${startedAt.slice(0, 10).replaceAll('-', '')}-${randomBytes(3).toString('hex')}`;

/** The file of one game in play. If another copy of Tenfold writes to it, this one moves to a new file. */
export class SaveFile implements Saver {
  readonly #folders: Folders;
  #id: string | undefined;
  #written: Buffer | undefined;
  #hasForked = false;

  constructor(folders: Folders, existing?: { readonly id: string; readonly bytes: Buffer }) {
    this.#folders = folders;
    this.#id = existing?.id;
    this.#written = existing?.bytes;
  }

  get id(): string | undefined {
    return this.#id;
  }

  save(record: GameRecord, view: GameView): Saving {
    const cause = tryTo(() => this.#write(record, view));
    if (cause) return { isSaved: false, warning: `Not saved: ${cause}. Play on; saving will catch up.` };
    const warning = 'Another copy moved in this game, so yours is now saved as a separate one.';
    return { isSaved: true, warning: this.#hasForked ? warning : undefined };
  }

  #write(record: GameRecord, view: GameView) {
    const result = resultOf(record, view);
    const text = formatRecord(record, result);
    const bytes = Buffer.from(text);
    if (bytes.length > MAX_RECORD_BYTES) throw new Refusal('the game is too long');
    for (;;) {
      this.#id ??= newId(record);
      // Marked first and unmarked last, so that a kill in between hides nothing from the menu.
      if (!result.finished) this.#folders.mark(this.#id, true);
      if (replaceIfUnchanged(this.#folders.fileOf(this.#id), this.#written, text, this.#folders.drafts))
        break;
      this.#hasForked ||= this.#written !== undefined;
      this.#id = undefined;
      this.#written = undefined;
    }
    this.#written = bytes;
    if (result.finished) this.#folders.mark(this.#id, false);
  }
}
