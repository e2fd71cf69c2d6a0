import type { BoardFiles } from '../../base/command';
import { Refusal } from '../../base/refusal';
import { quoted } from '../../base/words';
import { gameNamed } from '../../games/registry';
import type { Seat } from '../../games/view';
import type { Match } from '../../match/match';
import { paceIn } from '../../match/pace';
import { ratingOf } from '../../match/rating';
import { dailyRecord, type Hosting, moveLimit, newRecord, rematchOf } from '../../match/record';
import { type Setup, seatPlayers } from '../../match/seats';
import { Room } from '../../room/room';
import { isOpenSeat, isPlayer, type RoomLimits, type RoomParts, seatsHeldBy } from '../../room/state';
import { newMatch, resumedMatch } from '../../service/rooms';
import { stageOf } from '../../service/table-state';
import { describeError, recover } from '../../store/faults';
import type { Archive } from '../../store/games/archive';
import type { Summary } from '../../store/games/summary';
import type { WaitingTable } from '../../store/host-files';
import type { DiskUse } from '../disk-use';
import { GameIndex } from './game-index';
import type { Lobby } from './lobby';
import type { TableFiles } from './table-files';

export type TablesParts = Pick<RoomParts, 'clock' | 'runTask' | 'runInBackground'> & {
  readonly limits: RoomLimits;
  readonly boardFiles: BoardFiles;
  log(line: string): void;
};

const asCode = (typed: string) => typed.trim().toUpperCase();

/** Opens a host's rooms, new or from their records. A game that nobody is looking at lives only in its record. */
export class HostTables {
  readonly games: GameIndex;
  readonly #files: TableFiles;
  readonly #parts: TablesParts;
  readonly #archive: Archive;
  readonly #lobby: Lobby;
  readonly #diskUse: DiskUse;

  constructor(parts: TablesParts, archive: Archive, lobby: Lobby, diskUse: DiskUse, files: TableFiles) {
    this.games = new GameIndex(archive);
    this.#files = files;
    this.#parts = parts;
    this.#archive = archive;
    this.#lobby = lobby;
    this.#diskUse = diskUse;
  }

  /** Opens the live tables that were waiting when the host stopped, and lets CPUs that were to move go on. */
  restore(games: readonly Summary[]) {
    for (const table of this.#lobby.waitingTables) {
      // A table with a record had begun just before the host stopped.
      if (this.games.withCode(table.code)) this.#lobby.keepWaiting(table.code, undefined);
      else if (!paceIn(table.chosen) || !table.seats.some(isOpenSeat)) this.#addRoom(table);
    }
    for (const game of games)
      if (game.hosting?.pace && game.seats[game.toMove ?? -1]?.cpu && !this.#isAtMoveLimit(game))
        recover(
          () => this.reopen(game),
          (error) => void this.#parts.log(describeError(error)),
        );
  }

  /** The latest such game of this player's that can still be played on. */
  latestUnfinished(holder: string, test: (summary: Summary) => boolean = () => true): Summary | undefined {
    return this.games.latestOf(holder, (summary) => test(summary) && !this.#isAtMoveLimit(summary));
  }

  /** All of this player's games that can still be played on, the longest untouched first. */
  playableOf(holder: string): Summary[] {
    return this.games.unfinishedOf(holder).filter((summary) => !this.#isAtMoveLimit(summary));
  }

  open(table: Omit<WaitingTable, 'code'>): Room {
    return this.#addRoom({ ...table, code: this.#newCode() });
  }

  /** A private room with today's game begun in it. */
  beginDaily(seat: Seat, date: string, seed: string): Room {
    const { clock, log } = this.#parts;
    const hosting = { code: this.#newCode(), isPrivate: true };
    const record = { ...dailyRecord(seat, clock.now(), date, seed), hosting };
    log(`the daily game began: ${seat.name}`);
    const table = { ...hosting, game: record.game, seats: record.seats, chosen: { rated: 'no' } };
    return this.#addRoom(table, newMatch(record, this.#archive, clock), date);
  }

  /** A room around a saved game. An old game's code may have gone to another table, and then it gets a new one. */
  reopen({ id, daily }: Summary): Room {
    const file = this.#archive.open(id);
    const { game, seats, hosting } = file.record;
    const isOwnCode = hosting !== undefined && this.games.withCode(hosting.code)?.id === id;
    const live = isOwnCode && this.#lobby.withCode(hosting.code);
    if (live) return live;
    const chosen = { rated: hosting?.isRated ? 'yes' : 'no' };
    const table = {
      code: isOwnCode ? hosting.code : this.#newCode(),
      isPrivate: hosting?.isPrivate ?? true,
      game,
      seats,
      chosen,
    };
    return this.#addRoom(table, resumedMatch(file, this.#parts.clock), daily, id);
  }

  /** Whose daily game is at the table with this code, if it is one. It opens no room. */
  dailyAt(given: string) {
    const code = asCode(given);
    const { daily, seats = [] } = this.#lobby.withCode(code)?.state ?? this.games.withCode(code) ?? {};
    return daily === undefined ? undefined : { date: daily, seats };
  }

  /**
   * The room with this code, reopened from the disk if need be. It closes again unless entered at once. Once its game
   * is over and all have left, only its own players can open it.
   */
  find(given: string, holder: string): Room {
    const code = asCode(given);
    const live = this.#lobby.withCode(code);
    if (live) return live;
    const waiting = this.#lobby.waitingTables.find((table) => table.code === code);
    if (waiting) return this.#addRoom(waiting);
    const saved = this.games.withCode(code);
    if (
      !saved ||
      (saved.finished && seatsHeldBy(saved, holder).length === 0 && !this.#lobby.between.includes(code))
    )
      throw new Refusal(`There is no table with the code ${quoted(given)}.`);
    if (!saved.finished && this.#isAtMoveLimit(saved))
      throw new Refusal("That game has reached the host's limit on moves.");
    return this.reopen(saved);
  }

  /** The code of a live table at which this player was between two games when the host stopped. */
  betweenGames(holder: string): string | undefined {
    return this.#lobby.between.findLast((code) => {
      const room = this.#lobby.withCode(code);
      return room
        ? isPlayer(room.state, holder)
        : seatsHeldBy(this.games.withCode(code) ?? { seats: [] }, holder).length > 0;
    });
  }

  #newCode() {
    return this.#lobby.newCode((other) => this.games.withCode(other) !== undefined);
  }

  #isAtMoveLimit({ moveCount }: Summary) {
    return moveCount >= moveLimit(this.#parts.limits);
  }

  #addRoom(table: WaitingTable, first?: Promise<Match>, daily?: string, id?: string): Room {
    const { limits, runTask, runInBackground, clock, log } = this.#parts;
    const { game, seats, chosen, code, isPrivate } = table;
    const hosting = { code, isPrivate };
    const openMatch: RoomParts['openMatch'] = async (setup, last, isProposed) =>
      first && !last ? first : this.#beginMatch(hosting, setup, isProposed ? undefined : last);
    const onFault = (error: unknown) => log(`table ${code} failed: ${describeError(error)}`);
    const parts = { hosting, limits, clock, runTask, runInBackground, openMatch, onFault };
    const room = this.#files.open(
      code,
      id,
      (facts) => new Room({ game, seats, chosen, daily, parts, ...facts }),
    );
    room.changes.subscribe(
      () => room.snapshot.matches('closed') && !first && !room.state.play && this.#dropFile(code),
    );
    this.#logEndings(room, code);
    this.#lobby.add(table, room);
    return room;
  }

  /** A table that closes without a game leaves nothing behind, unless it is only the host that is stopping. */
  #dropFile(code: string) {
    if (!this.#lobby.isShutDown) this.#files.remove(code);
  }

  #logEndings(room: Room, code: string) {
    let wasPlaying = false;
    room.changes.subscribe(() => {
      const view = room.state.play?.position.view;
      if (wasPlaying && view && view.toMove === undefined) {
        const scores = view.players.map(({ name, score }) => `${name} ${score}`).join(', ');
        this.#parts.log(`${gameNamed(room.state.game).title} ended at table ${code}: ${scores}`);
      }
      wasPlaying = stageOf(room) === 'playing';
    });
  }

  /** Begins a rematch of `last`, or without it a new game. */
  async #beginMatch(hosting: Hosting, setup: Setup, last: Match | undefined) {
    const { boardFiles, clock, log } = this.#parts;
    await this.#diskUse.checkRoomForGame();
    const game = gameNamed(setup.game);
    const seats = seatPlayers(game, setup.seats);
    const record = last
      ? rematchOf({ ...last.record, seats }, clock.now())
      : newRecord({ game, seats, chosen: setup.chosen }, boardFiles, clock.now());
    log(`${game.title} began: ${seats.map(({ name }) => name).join(', ')}`);
    const { isRated } = ratingOf(setup);
    return newMatch(
      { ...record, hosting: { ...hosting, isRated, pace: paceIn(setup.chosen) } },
      this.#archive,
      clock,
    );
  }
}
