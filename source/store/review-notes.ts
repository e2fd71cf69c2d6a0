import path from 'node:path';
import { range, sum } from '../games/arrays';
import type { Review } from '../games/coach';
import { COSTS, ownDecisionsOf } from '../games/grades';
import { SealedFile } from './sealed';
import type { Disk } from './writer';

/** What a review found of one seat. */
export type SeatNotes = {
  readonly choices: number;
  /** By the coach's topic. */
  readonly losses: readonly number[];
  /** The positions of the choices that are worth practising. */
  readonly mistakes: readonly number[];
};

type Entry = readonly [id: string, seats: readonly SeatNotes[]];

export function notesOn(review: Review, topicCount: number): SeatNotes[] {
  return review.players.map((_, seat) => {
    const decisions = ownDecisionsOf(review, seat);
    const lossIn = (wanted: number) => sum(decisions.map(({ topic, cost }) => (topic === wanted ? cost : 0)));
    return {
      choices: decisions.length,
      losses: range(topicCount).map((topic) => Number(lossIn(topic).toFixed(2))),
      mistakes: decisions.filter(({ cost }) => cost >= COSTS.mistake).map(({ position }) => position),
    };
  });
}

const NAME = 'progress.json';

/** The gist of each finished game's review, by the game's id, so that no game is reviewed twice. */
export class ReviewNotes {
  /** What to tell the player, if the file was damaged. */
  readonly problem: string | undefined;
  readonly #file: SealedFile<Entry> | undefined;
  readonly #games: Map<string, readonly SeatNotes[]>;
  #unwritten = 0;

  /** Without a folder they last for this visit only. */
  constructor(disk: Disk, folder?: string) {
    this.#file =
      folder === undefined ? undefined : new SealedFile(path.join(folder, NAME), 'progress 1', disk);
    const entries = this.#file ? this.#file.read() : [];
    this.#games = new Map(entries);
    if (entries) return;
    this.problem = `${NAME} was damaged, and is being rebuilt from your games.`;
    this.#unwritten = 1;
  }

  get unwritten(): number {
    return this.#unwritten;
  }

  on(id: string): readonly SeatNotes[] | undefined {
    return this.#games.get(id);
  }

  add(id: string, seats: readonly SeatNotes[]) {
    this.#games.set(id, seats);
    this.#unwritten++;
  }

  async write() {
    if (this.#unwritten === 0) return;
    this.#unwritten = 0;
    await this.#file?.write([...this.#games]);
  }
}
