import { at } from '../base/arrays';
import { Changes } from '../base/changes';
import type { Clock } from '../base/clock';
import type { GameView } from '../games/view';
import { ANY_TIME } from './pace';
import { isRatedGame } from './rating';
import { dailyDateOf, type GameRecord, type Replayed } from './record';
import type { RunningGame } from './running-game';

export type SaveStatus = { readonly saved: 'yes' | 'not yet' | 'never'; readonly warning?: string };

/** Where a match keeps its record. */
export interface RecordFile {
  /** The game's id. */
  readonly id: string;
  /** Resolves when the record is on disk, or `status` says that it is not. */
  save(record: GameRecord, view: GameView): Promise<void>;
  readonly status: SaveStatus;
  /** Announces when a failed save has caught up by itself. */
  readonly changes: Changes;
}

/** Saves nothing, for a lesson. */
export const NO_FILE: RecordFile = {
  id: '',
  save: async () => {},
  status: { saved: 'never' },
  changes: new Changes(),
};

/** A match as the players may see it. */
export type Position = SaveStatus & {
  readonly view: GameView;
  /** Goes up with every move. */
  readonly version: number;
  readonly coached: readonly number[];
  readonly isRated: boolean;
  readonly isAnyTime: boolean;
  /** When the latest move was made. */
  readonly movedAt: number;
  /** The date, if this is a daily game. */
  readonly daily?: string;
};

/** A table in live play, with its record. Each change gives the new position only once it is saved. */
export class Match {
  readonly running: RunningGame;
  readonly file: RecordFile;
  readonly #clock: Clock;
  #record: GameRecord;

  constructor({ record, running }: Replayed, file: RecordFile, clock: Clock) {
    this.running = running;
    this.file = file;
    this.#record = record;
    this.#clock = clock;
  }

  get record(): GameRecord {
    return this.#record;
  }

  get position(): Position {
    const { view, version } = this.running;
    const isRated = this.#record.hosting !== undefined && isRatedGame(this.#record);
    const daily = dailyDateOf(this.#record);
    const { coached, hosting, playedAt } = this.#record;
    const pace = { isAnyTime: hosting?.pace !== undefined, movedAt: Date.parse(playedAt) };
    return { view, version, coached, isRated, daily, ...pace, ...this.file.status };
  }

  async play(seat: number, move: unknown, standIn = false): Promise<Position> {
    const { running } = this;
    const isMover = seat === running.view.toMove;
    const open = running.moves.length;
    running.play(seat, move, standIn);
    const moves = [...running.moves];
    // Keeping a die, or someone else's resigning, leaves the choice open, and its mark moves along.
    const isMade = isMover && !running.game.isMinor(at(moves, moves.length - 1));
    return this.save({
      moves,
      advised: this.#record.advised?.map((place) => (place === open && !isMade ? moves.length : place)),
      playedAt: new Date(this.#clock.now()).toISOString(),
    });
  }

  /** Whether the open choice is on record as one on which the coach was heard. */
  get isAdvised(): boolean {
    const { advised, moves } = this.#record;
    return advised?.includes(moves.length) ?? true;
  }

  markAdvised(): Promise<Position> {
    const { advised = [], moves } = this.#record;
    return this.save({ advised: [...advised, moves.length] });
  }

  markCoached(seat: number): Promise<Position> {
    const { coached, advised = coached.length > 0 ? undefined : [] } = this.#record;
    return this.save({ coached: [...coached, seat], advised });
  }

  /** It counts as a move, or a game that had long been paused could be ended at once. */
  changePace(): Promise<Position> {
    const { hosting } = this.#record;
    return this.save({
      hosting: hosting && { ...hosting, pace: hosting.pace ? undefined : ANY_TIME },
      playedAt: new Date(this.#clock.now()).toISOString(),
    });
  }

  async save(change: Partial<GameRecord> = {}): Promise<Position> {
    this.#record = { ...this.#record, ...change };
    await this.file.save(this.#record, this.running.view);
    return this.position;
  }
}
