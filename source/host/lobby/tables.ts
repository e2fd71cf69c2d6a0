import { Refusal } from '../../base/refusal';
import { quoted } from '../../base/words';
import type { Seat } from '../../games/game';
import { gameNamed } from '../../games/registry';
import { isGuestSeat, keyHoldersOf } from '../../match/holders';
import type { Match } from '../../match/match';
import { ratingOf } from '../../match/rating';
import {
  dailyDateOf,
  dailyRecord,
  type GameRecord,
  MAX_MOVES,
  newRecord,
  rematchOf,
} from '../../match/record';
import { seatPlayers } from '../../match/seats';
import { Room } from '../../room/room';
import type { NextMatch } from '../../room/state';
import { newMatch, resumedMatch } from '../../service/rooms';
import { stageOf } from '../../service/table-state';
import { describeError } from '../../store/faults';
import type { Archive } from '../../store/games/archive';
import type { Summary } from '../../store/games/summary';
import type { WaitingTable } from '../../store/host-files';
import type { Host } from '../host';

/** The host's unfinished games, held in memory so that a login never waits for a listing. */
export class UnfinishedGames {
  readonly #archive: Archive;
  /** By code and by holder, and then by id, oldest first. */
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

const asCode = (typed: string) => typed.trim().toUpperCase();

/** Opens a host's rooms, new or from their records. A game that nobody is looking at lives only in its record. */
export class HostTables {
  readonly #host: Host;
  readonly #unfinished: UnfinishedGames;

  constructor(host: Host, unfinished: UnfinishedGames) {
    this.#host = host;
    this.#unfinished = unfinished;
    for (const table of host.lobby.waitingTables) {
      // A guest cannot come back. A table with a record had begun just before the host stopped.
      const isGone = table.seats.slice(0, 1).some(isGuestSeat) || unfinished.withCode(table.code);
      if (isGone) host.lobby.keepWaiting(table.code, undefined);
      else this.#addRoom({ ...table, seats: table.seats.map((seat) => (isGuestSeat(seat) ? {} : seat)) });
    }
  }

  /** The latest such game of this player's that can still be played on. */
  latestUnfinished(holder: string, test: (summary: Summary) => boolean = () => true): Summary | undefined {
    return this.#unfinished.latestOf(holder, (summary) => test(summary) && !this.#isAtMoveLimit(summary));
  }

  open(table: Omit<WaitingTable, 'code'>): Room {
    return this.#addRoom({ ...table, code: this.#newCode() });
  }

  /** A private room with today's game begun in it. */
  beginDaily(seat: Seat, date: string, seed: string): Room {
    const { clock, log } = this.#host.options;
    const hosting = { code: this.#newCode(), isPrivate: true };
    const record = { ...dailyRecord(seat, clock.now(), date, seed), hosting };
    log(`the daily game began: ${seat.name}`);
    return this.#addRoom(
      { game: record.game, seats: record.seats, chosen: { rated: 'no' }, ...hosting },
      newMatch(record, this.#host.archive, clock),
      record,
    );
  }

  /** A room around a saved game. A finished game's code may have gone to another table, so it gets a new one. */
  reopen({ id, finished }: Summary): Room {
    const opened = this.#host.archive.open(id);
    const { game, seats, hosting } = opened.record;
    const code = (!finished && hosting?.code) || this.#newCode();
    const chosen = { rated: hosting?.isRated ? 'yes' : 'no' };
    const table = { code, isPrivate: hosting?.isPrivate ?? true, game, seats, chosen };
    return this.#addRoom(table, resumedMatch(opened, this.#host.options.clock), opened.record);
  }

  /** Whose daily game is at the table with this code, if it is one. It opens no room. */
  dailyAt(given: string) {
    const code = asCode(given);
    const { daily, seats = [] } =
      this.#host.lobby.withCode(code)?.snapshot.context ?? this.#unfinished.withCode(code) ?? {};
    return daily === undefined ? undefined : { date: daily, seats };
  }

  /** The room with this code, reopened from its record if need be. It closes again unless entered at once. */
  find(given: string): Room {
    const code = asCode(given);
    const live = this.#host.lobby.withCode(code);
    if (live) return live;
    const saved = this.#unfinished.withCode(code);
    if (!saved) throw new Refusal(`There is no table with the code ${quoted(given)}.`);
    if (this.#isAtMoveLimit(saved)) throw new Refusal("That game has reached the host's limit on moves.");
    return this.reopen(saved);
  }

  #newCode() {
    return this.#host.lobby.newCode((other) => this.#unfinished.withCode(other) !== undefined);
  }

  #isAtMoveLimit({ moveCount }: Summary) {
    return moveCount >= Math.min(this.#host.options.limits['max-moves'], MAX_MOVES);
  }

  #addRoom(table: WaitingTable, resumed?: Promise<Match>, record?: GameRecord): Room {
    const { limits, runTask, runInBackground, clock, log } = this.#host.options;
    const { game, seats, chosen, code, isPrivate } = table;
    const room = new Room(
      {
        game,
        seats,
        chosen,
        limits,
        runTask,
        runInBackground,
        hosting: { code, isPrivate },
        daily: record && dailyDateOf(record),
        openMatch: async (next) => (resumed && !next.last ? resumed : this.#beginMatch(table, next)),
        onFault: (error) => log(`table ${code} failed: ${describeError(error)}`),
      },
      clock,
    );
    this.#logEndings(room);
    this.#host.lobby.add(table, room);
    return room;
  }

  #logEndings(room: Room) {
    let wasPlaying = false;
    room.changes.subscribe(() => {
      const stage = stageOf(room.snapshot);
      const { game, hosting, position } = room.snapshot.context;
      if (wasPlaying && position && position.view.toMove === undefined) {
        const scores = position.view.players.map(({ name, score }) => `${name} ${score}`).join(', ');
        this.#host.options.log(`${gameNamed(game).title} ended at table ${hosting?.code}: ${scores}`);
      }
      wasPlaying = stage === 'playing';
    });
  }

  async #beginMatch({ code, isPrivate }: WaitingTable, next: NextMatch) {
    const { boardFiles, clock, log } = this.#host.options;
    await this.#host.checkRoomOnDisk();
    const game = gameNamed(next.game);
    const seats = seatPlayers(game, next.seats);
    const record =
      next.last && !next.isProposed
        ? rematchOf({ ...next.last.record, seats }, clock.now())
        : newRecord({ game, seats, chosen: next.chosen }, boardFiles, clock.now());
    log(`${game.title} began: ${seats.map(({ name }) => name).join(', ')}`);
    // Nobody could ever come back to a game of guests alone.
    const archive = keyHoldersOf(seats).length > 0 ? this.#host.archive : undefined;
    const hosting = { code, isPrivate, isRated: ratingOf(next).isRated };
    return newMatch({ ...record, hosting }, archive, clock);
  }
}
