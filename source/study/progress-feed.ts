import { setImmediate as letKeysIn } from 'node:timers/promises';
import { indexesWhere } from '../base/arrays';
import { Changes, type Source } from '../base/changes';
import type { Clock } from '../base/clock';
import type { Game } from '../games/game';
import type { Seat } from '../games/view';
import { type Outing, type Progress, progressOver } from './progress';
import type { ReviewedGames } from './reviewed-games';

const REDRAW_MS = 500;
const NO_NOTES = { choices: 0, losses: [], mistakes: [] };

type Parts = { readonly clock: Clock; isPlayer(seat: Seat): boolean; onFault(error: unknown): void };

/** A player's progress. While someone is looking, it reviews the games that it lacks, newest first. */
export class ProgressFeed implements Source<Progress> {
  readonly #game: Game;
  readonly #reviewed: ReviewedGames;
  readonly #parts: Parts;
  readonly #outings: readonly Outing[];
  readonly #changes = new Changes();
  #state: Progress;
  #filling = Promise.resolve();

  constructor(game: Game, reviewed: ReviewedGames, parts: Parts) {
    this.#game = game;
    this.#reviewed = reviewed;
    this.#parts = parts;
    this.#outings = reviewed.games.flatMap((summary) =>
      indexesWhere(summary.seats, parts.isPlayer).map((seat) => ({ summary, seat })),
    );
    this.#state = this.#current();
  }

  state() {
    return this.#state;
  }

  subscribe(listener: () => void) {
    this.#filling = this.#filling.then(() => this.#fill()).catch(this.#parts.onFault);
    return this.#changes.subscribe(listener);
  }

  #current(): Progress {
    const { notes } = this.#reviewed;
    const withNotes = (outing: Outing) => {
      const seats = notes.on(outing.summary.id);
      return { ...outing, notes: seats && (seats[outing.seat] ?? NO_NOTES) };
    };
    return { ...progressOver(this.#game, this.#outings.map(withNotes)), problem: notes.problem };
  }

  async #fill() {
    const { clock } = this.#parts;
    const reviewed = this.#reviewed;
    const show = () => {
      this.#state = this.#current();
      this.#changes.announce();
      return clock.now();
    };
    let shownAt = -Infinity;
    for (const { summary } of this.#outings.filter((outing) => !reviewed.notes.on(outing.summary.id))) {
      await letKeysIn();
      if (!this.#changes.hasListeners) break;
      await reviewed.notesOn(summary);
      if (clock.now() - shownAt >= REDRAW_MS) shownAt = show();
    }
    await reviewed.notes.write();
    show();
  }
}
