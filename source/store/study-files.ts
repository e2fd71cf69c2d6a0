// The two small files of a player's study: the gist of each review, and the answers in practice.

import * as z from 'zod/mini';
import { range, sum } from '../base/arrays';
import { ignoreRefusal } from '../base/refusal';
import { COSTS, ownDecisionsOf, type Review } from '../games/coach';
import type { Disk } from './disk';
import { type Format, jsonFormat, SmallFile, sealedFormat } from './small-file';

/** What a review found of one seat. The first two leave out the choices on which the coach was heard. */
export type SeatNotes = {
  readonly choices: number;
  /** The points lost in each of the coach's topics. */
  readonly losses: readonly number[];
  /** The positions of the choices that are worth practising. */
  readonly mistakes: readonly number[];
};

type Entry = readonly [id: string, seats: readonly SeatNotes[]];

export function notesOn(review: Review, topicCount: number): SeatNotes[] {
  return review.players.map((_, seat) => {
    const decisions = ownDecisionsOf(review, seat);
    const unaided = decisions.filter(({ isAdvised }) => !isAdvised);
    const lossIn = (wanted: number) => sum(unaided.map(({ topic, cost }) => (topic === wanted ? cost : 0)));
    return {
      choices: unaided.length,
      losses: range(topicCount).map((topic) => Number(lossIn(topic).toFixed(2))),
      mistakes: decisions.filter(({ cost }) => cost >= COSTS.mistake).map(({ position }) => position),
    };
  });
}

const [VERSION_1, VERSION_2] = [sealedFormat<Entry>('progress', 1), sealedFormat<Entry>('progress', 2)];

/** Version 1 judged the last turns at a table by their points, so only its solitaire games still hold. */
const FORMAT: Format<readonly Entry[]> = {
  ...VERSION_2,
  parse(text) {
    const old = VERSION_1.parse(text);
    return typeof old === 'object'
      ? { content: old.content.filter(([, seats]) => seats.length === 1) }
      : VERSION_2.parse(text);
  },
};

/** The gist of each finished game's review, by the game's id, so that no game is reviewed twice. */
export class ReviewNotes {
  readonly #file: SmallFile<readonly Entry[]>;
  readonly #games: Map<string, readonly SeatNotes[]>;
  #unwritten: Entry[] = [];

  /** Without a folder they last for this visit only. */
  constructor(disk: Disk, folder?: string) {
    this.#file = new SmallFile(disk, folder && disk.storage.join(folder, 'progress.json'), FORMAT);
    this.#games = new Map(this.#file.content);
  }

  get problem(): string | undefined {
    return this.#file.problem;
  }

  get unwritten(): number {
    return this.#unwritten.length;
  }

  on(id: string): readonly SeatNotes[] | undefined {
    return this.#games.get(id);
  }

  /** A game that did not open has no seats. That is not stored, as it may open another time. */
  add(id: string, seats: readonly SeatNotes[]) {
    this.#games.set(id, seats);
    if (seats.length > 0) this.#unwritten.push([id, seats]);
  }

  /** The notes can be made again, so a write that fails loses nothing. */
  async write() {
    const added = this.#unwritten.splice(0);
    if (added.length > 0 && this.#file.isRead)
      await this.#file.update((entries) => [...new Map([...entries, ...added])]).catch(ignoreRefusal);
  }
}

/** Each mistake that was tried again, and whether the answer was right. The latest is last. */
export const answersSchema = z.array(z.tuple([z.string(), z.boolean()]));

const schema = z.object({ answers: answersSchema });

type Answers = z.infer<typeof answersSchema>;

/** A mistake is known by its game's id and its position in that game. */
export type Mistake = { readonly id: string; readonly position: number };

export const mistakeKey = ({ id, position }: Mistake) => `${id}/${position}`;

export function mistakeOf(key: string): Mistake {
  const cut = key.lastIndexOf('/');
  return { id: key.slice(0, cut), position: Number(key.slice(cut + 1)) };
}

/** Which of a player's past mistakes they have tried again, and how it went. */
export class PracticeLog {
  readonly #file: SmallFile<z.infer<typeof schema>>;

  /** Without a folder it lasts for this visit only. */
  constructor(disk: Disk, folder?: string) {
    this.#file = new SmallFile(
      disk,
      folder && disk.storage.join(folder, 'practice.json'),
      jsonFormat(schema, { answers: [] }),
    );
  }

  get problem(): string | undefined {
    return this.#file.problem;
  }

  get answers(): Answers {
    return this.#file.content.answers;
  }

  /** Takes the answers to those mistakes that have none here. */
  fillIn(others: Answers) {
    return this.#file.update((log) => {
      const own = new Set(log.answers.map(([mistake]) => mistake));
      return { ...log, answers: [...others.filter(([mistake]) => !own.has(mistake)), ...log.answers] };
    });
  }

  /** The longest ago first. */
  get missed(): string[] {
    return this.#file.content.answers.flatMap(([mistake, wasRight]) => (wasRight ? [] : mistake));
  }

  hasTried(mistake: string): boolean {
    return this.#file.content.answers.some(([tried]) => tried === mistake);
  }

  note(mistake: string, wasRight: boolean) {
    return this.#file.update((log) => ({
      ...log,
      answers: [...log.answers.filter(([other]) => other !== mistake), [mistake, wasRight]],
    }));
  }
}
