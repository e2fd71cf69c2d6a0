import { at } from '../base/arrays';
import { Changes } from '../base/changes';
import type { Clock } from '../base/clock';
import type { Leaving } from '../games/leaving';
import type { GameView } from '../games/view';
import { isRatedGame, type Placing, placingOf, withReturns } from './rating';
import { dailyDateOf, type GameRecord, paceOf, type Replayed, recordedPace } from './record';
import type { RunningGame } from './running-game';
import { otherPace, type Pace } from './terms';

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
  /** Goes up with every move but a minor one. */
  readonly step: number;
  readonly coached: readonly number[];
  readonly isRated: boolean;
  readonly pace: Pace;
  /** A rated game has this once it is over. */
  readonly placing?: Placing;
  /** The date, if this is a daily game. */
  readonly daily?: string;
};

/** Notes in a record that it was played just now. */
export type Stamp = (record: GameRecord) => GameRecord;

export const stampBy =
  (clock: Clock): Stamp =>
  (record) => ({ ...record, playedAt: new Date(clock.now()).toISOString() });

/** A game in play, with its record. Each change gives the new position only once it is saved. */
export class Match {
  readonly running: RunningGame;
  readonly file: RecordFile;
  readonly #stamp: Stamp;
  #record: GameRecord;

  constructor({ record, running }: Replayed, file: RecordFile, stamp: Stamp) {
    this.running = running;
    this.file = file;
    this.#record = record;
    this.#stamp = stamp;
  }

  get record(): GameRecord {
    return this.#record;
  }

  get position(): Position {
    const { view, version, step } = this.running;
    const record = this.#record;
    const isRated = isRatedGame(record);
    const scores = view.players.map(({ score }) => score);
    const placing = isRated && view.toMove === undefined ? placingOf(record, scores) : undefined;
    const facts = { coached: record.coached, pace: paceOf(record), daily: dailyDateOf(record) };
    return { view, version, step, isRated, placing, ...facts, ...this.file.status };
  }

  /** @param present the seats whose players are at the table, and play for themselves */
  async play(
    seat: number,
    move: unknown,
    standIn = false,
    present: readonly number[] = [],
  ): Promise<Position> {
    const { running } = this;
    const { toMove } = running.view;
    const open = running.moves.length;
    running.play(seat, move, standIn);
    const moves = [...running.moves];
    // Keeping a die, or someone else's resigning, leaves the choice open, and its mark moves along.
    const isMade = seat === toMove && !running.game.isMinor(at(moves, moves.length - 1));
    // A game that is corrected after its end keeps its day.
    if ((toMove ?? running.view.toMove) !== undefined) this.#record = this.#stamp(this.#record);
    const advised = this.#record.advised?.map((place) => (place === open && !isMade ? moves.length : place));
    const record = { ...this.#record, moves, advised };
    return this.save(running.view.toMove === undefined ? withReturns(record, present) : record);
  }

  /** @param absent the seats that a CPU plays for people who are not there */
  leave(seat: number, type: Leaving['type'], absent: readonly number[]): Promise<Position> {
    const { hosting } = this.#record;
    this.#record = { ...this.#record, hosting: hosting && { ...hosting, absent } };
    return this.play(seat, { type });
  }

  /** Whether the open choice is on record as one on which the coach was heard. */
  get isAdvised(): boolean {
    const { advised, moves } = this.#record;
    return advised?.includes(moves.length) ?? true;
  }

  noteAdviceHeard(): Promise<Position> {
    const { advised = [], moves } = this.#record;
    return this.save({ advised: [...advised, moves.length] });
  }

  noteCoachOn(seat: number): Promise<Position> {
    const { coached, advised = coached.length > 0 ? undefined : [] } = this.#record;
    return this.save({ coached: [...coached, seat], advised });
  }

  /** It counts as a move, or a game that had long been paused could be ended at once. */
  changePace(): Promise<Position> {
    const { hosting } = this.#record;
    const pace = recordedPace(otherPace(paceOf(this.#record)));
    return this.save(this.#stamp({ ...this.#record, hosting: hosting && { ...hosting, pace } }));
  }

  async save(change: Partial<GameRecord> = {}): Promise<Position> {
    this.#record = { ...this.#record, ...change };
    await this.file.save(this.#record, this.running.view);
    return this.position;
  }
}
