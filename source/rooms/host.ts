import path from 'node:path';
import type { BoardFiles } from '../games/board-files';
import type { Seat } from '../games/game';
import { Refusal } from '../games/refusal';
import { gameNamed } from '../games/registry';
import type { RunTask } from '../games/tasks';
import { printable, quoted } from '../games/words';
import type { Clock } from '../kit/clock';
import { Archive } from '../store/archive';
import { loadDailySecret } from '../store/daily-secret';
import { describeError } from '../store/faults';
import { lockHostFolder } from '../store/host-lock';
import type { Summary } from '../store/summary';
import { type WaitingTable, WaitingTables } from '../store/waiting-tables';
import { Disk } from '../store/writer';
import type { Match } from '../table/match';
import { dailyDateOf, dailyRecord, type GameRecord, newRecord, rematchOf } from '../table/record';
import { type SeatPlan, seatPlayers } from '../table/seats';
import { Lobby } from './lobby';
import { newMatch, resumedMatch } from './matches';
import { RedrawQueue } from './redraw-queue';
import { Room } from './room';
import { hasKeyHolder, isGuestSeat, Roster } from './roster';
import type { RoomLimits } from './state';
import { UnfinishedGames } from './unfinished';

export type HostOptions = {
  readonly folder: string;
  readonly boardFiles: BoardFiles;
  readonly runTask: RunTask;
  readonly clock: Clock;
  readonly limits: RoomLimits & { readonly 'max-tables': number };
  log(line: string): void;
};

type Stores = {
  readonly disk: Disk;
  readonly archive: Archive;
  readonly unfinished: UnfinishedGames;
  unlock(): void;
};

const asCode = (typed: string) => typed.trim().toUpperCase();

/** What all the players of a host share. A game that nobody is looking at lives only in its record. */
export class Host {
  readonly options: HostOptions;
  readonly disk: Disk;
  readonly archive: Archive;
  readonly lobby: Lobby;
  readonly roster: Roster;
  readonly redraws: RedrawQueue;
  readonly #stores: Stores;
  #dailySecret: Promise<string> | undefined;

  /** Fails if another host has the folder, or if it cannot be read. */
  static async open(given: HostOptions): Promise<Host> {
    const options = { ...given, log: (line: string) => given.log(printable(line)) };
    const unlock = await lockHostFolder(options.folder);
    try {
      const disk = new Disk(options.clock, options.log);
      const archive = new Archive(options.folder, disk);
      await archive.tidy();
      return new Host(options, { disk, archive, unfinished: await UnfinishedGames.of(archive), unlock });
    } catch (error) {
      unlock();
      throw error;
    }
  }

  private constructor(options: HostOptions, stores: Stores) {
    const waiting = new WaitingTables(options.folder, stores.disk);
    this.options = options;
    this.#stores = stores;
    this.disk = stores.disk;
    this.archive = stores.archive;
    this.lobby = new Lobby(waiting);
    this.roster = new Roster(path.join(options.folder, 'players'), stores.disk);
    this.redraws = new RedrawQueue(options.clock);
    for (const table of waiting.all) {
      // A guest cannot come back. A table with a record had begun just before the host stopped.
      const isGone = table.seats.slice(0, 1).some(isGuestSeat) || stores.unfinished.withCode(table.code);
      if (isGone) waiting.delete(table.code);
      else this.#addRoom({ ...table, seats: table.seats.map((seat) => (isGuestSeat(seat) ? {} : seat)) });
    }
  }

  /** The latest such game that can still be played on. */
  latestUnfinished(test: (summary: Summary) => boolean): Summary | undefined {
    return this.#stores.unfinished.latest((summary) => test(summary) && !this.#isAtMoveLimit(summary));
  }

  openRoom(table: Omit<WaitingTable, 'code'>): Room {
    return this.#addRoom({ ...table, code: this.#newCode() });
  }

  dailySecret(): Promise<string> {
    this.#dailySecret ??= loadDailySecret(this.options.folder).catch((error) => {
      this.#dailySecret = undefined;
      throw error;
    });
    return this.#dailySecret;
  }

  /** A private room with today's game begun in it. */
  beginDaily(seat: Seat, secret: string): Room {
    const { clock, log } = this.options;
    const hosting = { code: this.#newCode(), isPrivate: true };
    const record = { ...dailyRecord(seat, clock.now(), secret), hosting };
    log(`the daily game began: ${seat.name}`);
    return this.#addRoom(
      { game: record.game, seats: record.seats, chosen: {}, ...hosting },
      newMatch(record, this.archive, clock),
      record,
    );
  }

  /** A room around a saved game. A finished game's code may have gone to another table, so it gets a new one. */
  reopen({ id, finished }: Summary): Room {
    const opened = this.archive.open(id);
    const { game, seats, hosting } = opened.record;
    const code = (!finished && hosting?.code) || this.#newCode();
    const table = { isPrivate: true, ...hosting, code, game, seats, chosen: {} };
    return this.#addRoom(table, resumedMatch(opened, this.options.clock), opened.record);
  }

  /** Whose daily game is at the table with this code, if it is one. It opens no room. */
  dailyAt(given: string) {
    const code = asCode(given);
    const { daily, seats = [] } =
      this.lobby.withCode(code)?.snapshot.context ?? this.#stores.unfinished.withCode(code) ?? {};
    return daily === undefined ? undefined : { date: daily, seats };
  }

  /** The room with this code, reopened from its record if need be. It closes again unless entered at once. */
  findRoom(given: string): Room {
    const code = asCode(given);
    const live = this.lobby.withCode(code);
    if (live) return live;
    const saved = this.#stores.unfinished.withCode(code);
    if (!saved) throw new Refusal(`There is no table with the code ${quoted(given)}.`);
    if (this.#isAtMoveLimit(saved)) throw new Refusal("That game has reached the host's limit on moves.");
    return this.reopen(saved);
  }

  /** Closes the rooms, makes a last try at every write, and returns what could not be saved. */
  async shutDown(): Promise<string[]> {
    this.lobby.shutDown();
    const unsaved = await this.disk.close();
    this.#stores.unlock();
    return unsaved;
  }

  #newCode() {
    return this.lobby.newCode((other) => this.#stores.unfinished.withCode(other) !== undefined);
  }

  #isAtMoveLimit({ moveCount }: Summary) {
    return moveCount >= this.options.limits['max-moves'];
  }

  #addRoom(table: WaitingTable, resumed?: Promise<Match>, record?: GameRecord): Room {
    const { limits, runTask, clock, log } = this.options;
    const { game, seats, chosen, code, isPrivate } = table;
    const room = new Room(
      {
        ...{ game, seats, chosen, limits, runTask },
        hosting: { code, isPrivate },
        daily: record && dailyDateOf(record),
        openMatch: async (plans, last) => (resumed && !last ? resumed : this.#beginMatch(table, plans, last)),
        onFault: (error) => log(`table ${code} failed: ${describeError(error)}`),
      },
      clock,
    );
    this.lobby.add(table, room);
    return room;
  }

  #beginMatch({ game: id, chosen, code, isPrivate }: WaitingTable, plans: readonly SeatPlan[], last?: Match) {
    const { boardFiles, clock, log } = this.options;
    const game = gameNamed(id);
    const seats = seatPlayers(game, plans);
    const record = last
      ? rematchOf(last.record, clock.now())
      : newRecord({ game, seats, chosen }, boardFiles, clock.now());
    log(`${game.title} began: ${seats.map(({ name }) => name).join(', ')}`);
    // Nobody could ever come back to a game of guests alone.
    const archive = hasKeyHolder(seats) ? this.archive : undefined;
    return newMatch({ ...record, seats, hosting: { code, isPrivate } }, archive, clock);
  }
}
