import type { Archive } from '../../store/games/archive';
import type { Summary } from '../../store/games/summary';

/** The host's unfinished games, held in memory so that a login never waits for a listing. */
export class UnfinishedGames {
  readonly #archive: Archive;
  /** By code and by holder, and then by id, oldest first. */
  readonly #games = new Map<string, Map<string, Summary>>();

  constructor(archive: Archive) {
    this.#archive = archive;
  }

  latestOf(holder: string, test: (summary: Summary) => boolean): Summary | undefined {
    const games = [...(this.#games.get(holder)?.values() ?? [])];
    return games.findLast((summary) => test(summary) && !this.#dropIfGone(summary));
  }

  withCode(code: string): Summary | undefined {
    return this.latestOf(code, ({ hosting }) => hosting?.code === code);
  }

  note(summary: Summary, isUnfinished = !summary.finished) {
    const { id, hosting, seats } = summary;
    for (const key of [hosting?.code, ...seats.map(({ holder }) => holder)].flatMap((given) => given ?? [])) {
      const games = this.#games.get(key) ?? new Map<string, Summary>();
      games.delete(id);
      if (isUnfinished) games.set(id, summary);
      if (games.size > 0) this.#games.set(key, games);
      else this.#games.delete(key);
    }
  }

  #dropIfGone(summary: Summary): boolean {
    const isGone = this.#archive.isGone(summary.id);
    if (isGone) this.note(summary, false);
    return isGone;
  }
}
