import type { Archive } from '../store/archive';
import type { SaveFile } from '../store/save-file';
import { resultOf, type Summary, summarize } from '../store/summary';
import type { Saver } from '../table/match';

/** The host's unfinished games, held in memory so that a login never waits for the disk. */
export class UnfinishedGames {
  /** Oldest first. */
  readonly #games = new Map<string, Summary>();

  constructor(archive: Archive) {
    for (const summary of [...archive.unfinished()].reverse()) this.#games.set(summary.id, summary);
  }

  latest(test: (summary: Summary) => boolean): Summary | undefined {
    return [...this.#games.values()].findLast(test);
  }

  withCode(code: string): Summary | undefined {
    return this.latest(({ hosting }) => hosting?.code === code);
  }

  /** Saves through the slot, and keeps this list in step. */
  follow(slot: SaveFile): Saver {
    return {
      save: (record, view) => {
        const saving = slot.save(record, view);
        if (!saving.isSaved || slot.id === undefined) return saving;
        this.#games.delete(slot.id);
        if (view.toMove !== undefined)
          this.#games.set(slot.id, summarize(slot.id, record, resultOf(record, view)));
        return saving;
      },
    };
  }
}
