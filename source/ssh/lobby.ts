import { randomInt } from 'node:crypto';
import { range } from '../games/arrays';
import { Refusal } from '../games/refusal';
import { plural, quoted } from '../games/words';
import type { Changes } from '../kit/changes';
import type { Cancel } from '../kit/clock';
import type { SaveFile } from '../store/save-file';
import { Match, type Saver } from '../table/match';
import { type GameRecord, newRecord } from '../table/record';
import { type SeatPlan, seatPlayers } from '../table/seats';
import { readGatherings, writeGatherings } from './gatherings';
import { describeError, type Host } from './host';
import { type Gathering, isOpenSeat, Room } from './room';
import { hasKeyHolder, isGuestSeat, type Visitor } from './roster';

/** No vowels, so that no code is a word, and no letters that sound or look like others. */
const CODE_LETTERS = 'BCDFGHJKLMPQRSTVWXZ';
const CODE_LENGTH = 5;

/** Nobody could ever come back to a game of guests alone. */
const NOWHERE: Saver = { save: () => ({ isSaved: true }) };

/** The open rooms. A game that nobody is looking at lives only in its record, until someone asks for it. */
export class Lobby {
  /** The screens that show the list of tables. */
  readonly onlookers = new Set<Changes>();
  readonly #host: Host;
  readonly #rooms = new Map<string, Room>();
  readonly #expiries = new Map<Room, Cancel>();
  #isClosed = false;

  constructor(host: Host) {
    this.#host = host;
    for (const gathering of readGatherings(host.folder).filter(
      ({ seats }) => !seats.slice(0, 1).some(isGuestSeat),
    )) {
      const seats = gathering.seats.map((seat) => (isGuestSeat(seat) ? {} : seat));
      this.tidy(this.#add({ ...gathering, seats }));
    }
  }

  get rooms(): Room[] {
    return [...this.#rooms.values()].filter(({ farewell }) => !farewell);
  }

  open(opener: Visitor, table: Omit<Gathering, 'code'>): Room {
    this.#checkTableLimit(opener);
    const room = this.#add({ ...table, code: this.#newCode() });
    this.reseat(room, table.seats.with(0, { name: opener.name, holder: opener.holder }));
    return room;
  }

  /** The room with this code, reopened from its record if need be. */
  find(given: string): Room {
    const code = given.trim().toUpperCase();
    const live = this.#rooms.get(code);
    if (live) return live;
    const saved = this.#host.unfinished.withCode(code);
    if (!saved) throw new Refusal(`There is no table with the code ${quoted(given)}.`);
    const { record, slot } = this.#host.archive.open(saved.id);
    if (record.moves.length >= this.#host.limits['max-moves'])
      throw new Refusal("That game has reached the host's limit on moves.");
    const room = this.#add({
      code,
      isPrivate: true,
      ...record.hosting,
      game: record.game,
      seats: record.seats,
      chosen: {},
    });
    room.begin(this.#match(record, slot, room));
    return room;
  }

  /** Gives the visitor an open seat, unless they have one. */
  join(visitor: Visitor, room: Room) {
    const isSeated = room.seatOf(visitor.holder) !== undefined;
    const open = room.seats.findIndex(isOpenSeat);
    if (!isSeated && open < 0) throw new Refusal('That table is full. You can watch it.');
    if (!isSeated || room.attendees.size === 0) this.#checkTableLimit(visitor, room);
    if (!isSeated) this.reseat(room, room.seats.with(open, { name: visitor.name, holder: visitor.holder }));
  }

  /** Changes the seats of a table that is still gathering, and starts its game once they are all taken. */
  reseat(room: Room, seats: readonly SeatPlan[]) {
    room.gathering = { ...room.gathering, seats };
    if (!seats.some(isOpenSeat)) this.#start(room);
    room.refresh();
    this.#changed(true);
  }

  /** Call when someone has come or gone: closes a room that nobody needs, at once or after a wait. */
  tidy(room: Room) {
    this.#expiries.get(room)?.();
    this.#expiries.delete(room);
    if (room.attendees.size > 0 || this.#isClosed) return;
    const close = () => this.close(room, 'This table has closed.');
    if (room.play?.match.saving.isSaved) close();
    else {
      // A game stays for as long as it has moves to save.
      const expire = room.play ? () => this.tidy(room) : close;
      this.#expiries.set(room, this.#host.clock.after(this.#host.limits['idle-seconds'] * 1000, expire));
    }
  }

  close(room: Room, farewell: string) {
    this.#expiries.get(room)?.();
    this.#expiries.delete(room);
    if (this.#rooms.get(room.gathering.code) !== room) return;
    this.#rooms.delete(room.gathering.code);
    room.close(farewell);
    this.#changed(!room.play);
  }

  /** Stops everything, and leaves on disk what the next start needs. */
  shutDown() {
    this.#isClosed = true;
    for (const room of [...this.#rooms.values()]) this.close(room, 'The host is shutting down.');
  }

  #add(gathering: Gathering): Room {
    const room = new Room(gathering, this.#host, {
      matchFor: (record, within) => this.#newMatch(record, within),
      onListingChange: () => this.#changed(false),
    });
    this.#rooms.set(gathering.code, room);
    return room;
  }

  #start(room: Room) {
    const { code, isPrivate, seats, chosen } = room.gathering;
    const { boardFiles, clock, log } = this.#host;
    try {
      const record = newRecord(
        { game: room.game, seats: seatPlayers(room.game, seats), chosen },
        boardFiles,
        clock.now(),
      );
      room.begin(this.#newMatch({ ...record, hosting: { code, isPrivate } }, room));
      log(`${room.game.title} began: ${record.seats.map(({ name }) => name).join(', ')}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.close(room, `The game could not start. ${error.message}`);
    }
  }

  #newMatch(record: GameRecord, room: Room): Match {
    const match = this.#match(
      record,
      hasKeyHolder(record.seats) ? this.#host.archive.newSlot() : undefined,
      room,
    );
    match.save();
    return match;
  }

  #match(record: GameRecord, slot: SaveFile | undefined, room: Room): Match {
    const { clock, runTask, log } = this.#host;
    const onError = (error: unknown) => {
      log(`a table failed: ${describeError(error)}`);
      this.close(room, 'Something went wrong at this table.');
    };
    return new Match(record, slot ? this.#host.unfinished.follow(slot) : NOWHERE, {
      clock,
      runTask,
      onError,
      isShared: true,
    });
  }

  #checkTableLimit({ holder }: Visitor, except?: Room) {
    const limit = this.#host.limits['max-tables'];
    const held = this.rooms.filter(
      (room) => room !== except && !room.isOver && room.seatOf(holder) !== undefined,
    );
    if (held.length >= limit)
      throw new Refusal(`You already sit at ${plural(limit, 'table')}, the most that this host allows.`);
  }

  #newCode(): string {
    const code = range(CODE_LENGTH)
      .map(() => CODE_LETTERS[randomInt(CODE_LETTERS.length)])
      .join('');
    const isTaken = this.#rooms.has(code) || this.#host.unfinished.withCode(code);
    return isTaken ? this.#newCode() : code;
  }

  #changed(gatheringsToo: boolean) {
    if (this.#isClosed) return;
    if (gatheringsToo)
      writeGatherings(
        this.#host.folder,
        this.rooms.flatMap((room) => (room.play ? [] : room.gathering)),
      );
    for (const onlooker of this.onlookers) this.#host.herald.tell(onlooker);
  }
}
