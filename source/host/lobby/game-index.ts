import type { Archive } from '../../store/games/archive';
import type { Summary } from '../../store/games/summary';

const RESULTS_KEPT = 20;

/** The holders who are still playing in a game, or were at its end. */
const contestantsOf = ({ game, seats, left = [] }: Summary) =>
  seats.flatMap(({ holder }, seat) => (holder && (game === 'pad' || !left.includes(seat)) ? holder : []));

/** A host's games by player and by table, held in memory so that a login never waits for a listing. */
export class GameIndex {
  readonly #archive: Archive;
  /** Each table's latest game. */
  readonly #byCode = new Map<string, Summary>();
  /** By holder and then by id, oldest first. */
  readonly #unfinished = new Map<string, Map<string, Summary>>();
  /** By holder: the codes of the any-time tables whose games have ended lately, oldest first. */
  readonly #ended = new Map<string, readonly string[]>();

  constructor(archive: Archive) {
    this.#archive = archive;
  }

  unfinishedOf(holder: string): Summary[] {
    return [...(this.#unfinished.get(holder)?.values() ?? [])];
  }

  latestOf(holder: string, test: (summary: Summary) => boolean): Summary | undefined {
    return this.unfinishedOf(holder).findLast((summary) => test(summary) && !this.#dropIfGone(summary));
  }

  /** The holder's latest any-time games that are over and have no rematch yet. */
  resultsOf(holder: string): Summary[] {
    const games = (this.#ended.get(holder) ?? []).flatMap((code) => this.#byCode.get(code) ?? []);
    return games.filter(({ finished, seats }) => finished && seats.some((seat) => seat.holder === holder));
  }

  withCode(code: string): Summary | undefined {
    const summary = this.#byCode.get(code);
    return summary && !this.#dropIfGone(summary) ? summary : undefined;
  }

  /** Returns what was known of the same game before. */
  note(summary: Summary): Summary | undefined {
    const { id, hosting, finished, seats } = summary;
    const known = hosting && this.#byCode.get(hosting.code);
    this.#forget(summary);
    for (const holder of finished ? [] : contestantsOf(summary))
      this.#unfinished.set(holder, (this.#unfinished.get(holder) ?? new Map()).set(id, summary));
    if (!hosting) return undefined;
    // Codes were once given out again, and a game that goes on must keep its own.
    if (!known || known.id === id || known.finished || !finished) this.#byCode.set(hosting.code, summary);
    for (const { holder } of finished && hosting.pace ? seats : []) {
      const others = (holder && this.#ended.get(holder)?.filter((code) => code !== hosting.code)) || [];
      if (holder) this.#ended.set(holder, [...others, hosting.code].slice(-RESULTS_KEPT));
    }
    return known?.id === id ? known : undefined;
  }

  #forget({ id, seats }: Summary) {
    for (const { holder = '' } of seats) {
      const games = this.#unfinished.get(holder);
      if (games?.delete(id) && games.size === 0) this.#unfinished.delete(holder);
    }
  }

  #dropIfGone(summary: Summary): boolean {
    if (!this.#archive.isGone(summary.id)) return false;
    const code = summary.hosting?.code ?? '';
    this.#forget(summary);
    if (this.#byCode.get(code)?.id === summary.id) this.#byCode.delete(code);
    return true;
  }
}
