import type { Archive } from '../store/archive';
import type { Summary } from '../store/summary';

/** The host's unfinished games, held in memory so that a login never waits for the disk. */
export class UnfinishedGames {
  /** Oldest first. */
  readonly #games = new Map<string, Summary>();

  readonly #archive: Archive;

  private constructor(archive: Archive) {
    this.#archive = archive;
  }

  static async of(archive: Archive): Promise<UnfinishedGames> {
    const unfinished = new UnfinishedGames(archive);
    for (const summary of (await archive.list()).games.toReversed()) unfinished.#note(summary);
    archive.watch((summary) => unfinished.#note(summary));
    return unfinished;
  }

  latest(test: (summary: Summary) => boolean): Summary | undefined {
    const found = [...this.#games.values()].findLast(test);
    if (!found || !this.#archive.isGone(found.id)) return found;
    this.#games.delete(found.id);
    return this.latest(test);
  }

  withCode(code: string): Summary | undefined {
    return this.latest(({ hosting }) => hosting?.code === code);
  }

  #note(summary: Summary) {
    this.#games.delete(summary.id);
    if (!summary.finished) this.#games.set(summary.id, summary);
  }
}
