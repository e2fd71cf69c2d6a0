import type { BoardFiles } from '../../base/command';
import { Refusal } from '../../base/refusal';
import { quoted } from '../../base/words';
import { gameNamed } from '../../games/registry';
import type { Seat } from '../../games/view';
import type { Match } from '../../match/match';
import { ratingOf } from '../../match/rating';
import { dailyRecord, type Hosting, moveLimit, newRecord, rematchOf } from '../../match/record';
import { type Setup, seatPlayers } from '../../match/seats';
import { Room } from '../../room/room';
import type { RoomLimits, RoomParts } from '../../room/state';
import { newMatch, resumedMatch } from '../../service/rooms';
import { stageOf } from '../../service/table-state';
import { describeError } from '../../store/faults';
import type { Archive } from '../../store/games/archive';
import type { Summary } from '../../store/games/summary';
import type { WaitingTable } from '../../store/host-files';
import type { DiskUse } from '../disk-use';
import type { Lobby } from './lobby';

/** The host's unfinished games, held in memory so that a login never waits for a listing. */
class UnfinishedGames {
  readonly #archive: Archive;
  /** Each game is listed under its table's code and under each of its holders, oldest first. */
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

export type TablesParts = Pick<RoomParts, 'clock' | 'runTask' | 'runInBackground'> & {
  readonly limits: RoomLimits;
  readonly boardFiles: BoardFiles;
  log(line: string): void;
};

const asCode = (typed: string) => typed.trim().toUpperCase();

/** Opens a host's rooms, new or from their records. A game that nobody is looking at lives only in its record. */
export class HostTables {
  readonly unfinished: UnfinishedGames;
  readonly #parts: TablesParts;
  readonly #archive: Archive;
  readonly #lobby: Lobby;
  readonly #diskUse: DiskUse;

  constructor(parts: TablesParts, archive: Archive, lobby: Lobby, diskUse: DiskUse) {
    this.unfinished = new UnfinishedGames(archive);
    this.#parts = parts;
    this.#archive = archive;
    this.#lobby = lobby;
    this.#diskUse = diskUse;
  }

  /** Opens the tables that were waiting when the host stopped. */
  restoreWaiting() {
    for (const table of this.#lobby.waitingTables) {
      // A table with a record had begun just before the host stopped.
      if (this.unfinished.withCode(table.code)) this.#lobby.keepWaiting(table.code, undefined);
      else this.#addRoom(table);
    }
  }

  /** The latest such game of this player's that can still be played on. */
  latestUnfinished(holder: string, test: (summary: Summary) => boolean = () => true): Summary | undefined {
    return this.unfinished.latestOf(holder, (summary) => test(summary) && !this.#isAtMoveLimit(summary));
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

  /** A room around a saved game. A finished game's code may have gone to another table, so it gets a new one. */
  reopen({ id, finished, daily }: Summary): Room {
    const file = this.#archive.open(id);
    const { game, seats, hosting } = file.record;
    const code = (!finished && hosting?.code) || this.#newCode();
    const chosen = { rated: hosting?.isRated ? 'yes' : 'no' };
    const table = { code, isPrivate: hosting?.isPrivate ?? true, game, seats, chosen };
    return this.#addRoom(table, resumedMatch(file, this.#parts.clock), daily);
  }

  /** Whose daily game is at the table with this code, if it is one. It opens no room. */
  dailyAt(given: string) {
    const code = asCode(given);
    const { daily, seats = [] } = this.#lobby.withCode(code)?.state ?? this.unfinished.withCode(code) ?? {};
    return daily === undefined ? undefined : { date: daily, seats };
  }

  /** The room with this code, reopened from its record if need be. It closes again unless entered at once. */
  find(given: string): Room {
    const code = asCode(given);
    const live = this.#lobby.withCode(code);
    if (live) return live;
    const saved = this.unfinished.withCode(code);
    if (!saved) throw new Refusal(`There is no table with the code ${quoted(given)}.`);
    if (this.#isAtMoveLimit(saved)) throw new Refusal("That game has reached the host's limit on moves.");
    return this.reopen(saved);
  }

  #newCode() {
    return this.#lobby.newCode((other) => this.unfinished.withCode(other) !== undefined);
  }

  #isAtMoveLimit({ moveCount }: Summary) {
    return moveCount >= moveLimit(this.#parts.limits);
  }

  #addRoom(table: WaitingTable, first?: Promise<Match>, daily?: string): Room {
    const { limits, runTask, runInBackground, clock, log } = this.#parts;
    const { game, seats, chosen, code, isPrivate } = table;
    const hosting = { code, isPrivate };
    const openMatch: RoomParts['openMatch'] = async (setup, last, isProposed) =>
      first && !last ? first : this.#beginMatch(hosting, setup, isProposed ? undefined : last);
    const onFault = (error: unknown) => log(`table ${code} failed: ${describeError(error)}`);
    const parts = { hosting, limits, clock, runTask, runInBackground, openMatch, onFault };
    const room = new Room({ game, seats, chosen, daily, parts });
    this.#logEndings(room, code);
    this.#lobby.add(table, room);
    return room;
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
    return newMatch({ ...record, hosting: { ...hosting, isRated } }, this.#archive, clock);
  }
}
