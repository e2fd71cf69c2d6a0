import { ignoreRefusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import { gameNamed } from '../games/registry';
import type { Replayed } from '../match/record';
import type { Disk } from '../store/disk';
import type { Summary } from '../store/games/summary';
import { notesOn, ReviewNotes, type SeatNotes } from '../store/study-files';
import { reviewOf } from './reviewer';

type Parts = {
  readonly disk: Disk;
  readonly folder: string | undefined;
  /** The player's own games, newest first. */
  readonly games: readonly Summary[];
  readonly runTask: RunTask;
  open(id: string): Promise<Replayed>;
};

const WRITE_EVERY = 100;

/** One player's finished games of one kind, and what their reviews found. Progress and practice draw on it. */
export class ReviewedGames {
  /** Newest first. */
  readonly games: readonly Summary[];
  readonly notes: ReviewNotes;
  readonly open: Parts['open'];
  readonly #runTask: RunTask;

  constructor(game: string, { disk, folder, games, runTask, open }: Parts) {
    this.games = games.filter((summary) => summary.game === game && summary.finished);
    this.notes = new ReviewNotes(disk, folder);
    this.open = open;
    this.#runTask = runTask;
  }

  /** The notes on each seat. A game that does not open has none. */
  async notesOn({ id, game }: Summary): Promise<readonly SeatNotes[]> {
    const known = this.notes.on(id);
    if (known) return known;
    const replayed = await this.open(id).catch(ignoreRefusal);
    const review = replayed && (await reviewOf(replayed, this.#runTask));
    const found = review ? notesOn(review, gameNamed(game).coach?.topics.length ?? 0) : [];
    this.notes.add(id, found);
    if (this.notes.unwritten >= WRITE_EVERY) await this.notes.write();
    return found;
  }
}
