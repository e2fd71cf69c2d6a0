import type { ReactElement } from 'react';
import type { Choice, Chosen, Game } from '../games/game';
import { Refusal } from '../games/refusal';
import { Changes } from '../kit/changes';
import type { Venue } from '../screens/venue';
import type { Summary } from '../store/summary';
import { type SeatPlan, seatPlayers } from '../table/seats';
import type { Host } from './host';
import type { Lobby } from './lobby';
import type { Room } from './room';
import type { Visitor } from './roster';
import { RoomScreen } from './screens/room-screen';

const LISTING: Choice = {
  name: 'table',
  label: 'Table',
  values: [
    { value: 'public', about: 'Listed in the lobby, for anyone to join or watch.' },
    { value: 'private', about: 'Only those who have its code can join or watch.' },
  ],
};

/** One session's stay on a host. It is the venue of that session's screens, and shows them only their own games. */
export class Visit implements Venue {
  readonly choices = [LISTING];
  readonly changes = new Changes();
  readonly visitor: Visitor;
  readonly host: Host;
  readonly lobby: Lobby;
  readonly bell: () => void;
  #room: Room | undefined;

  constructor(visitor: Visitor, host: Host, lobby: Lobby, bell: () => void) {
    this.bell = bell;
    this.visitor = visitor;
    this.host = host;
    this.lobby = lobby;
    lobby.onlookers.add(this.changes);
  }

  get boardFiles() {
    return this.host.boardFiles;
  }

  get runTask() {
    return this.host.runTask;
  }

  get preferences() {
    return this.visitor.preferences;
  }

  get ownName() {
    return this.visitor.name;
  }

  async list() {
    const { games } = await this.host.archive.list();
    return { games: games.filter((summary) => this.#isMine(summary)), faults: [] };
  }

  load(id: string) {
    const { record } = this.host.archive.open(id);
    if (!this.#isMine(record)) throw new Refusal('That game is not yours.');
    return record;
  }

  latestUnfinished() {
    return this.host.unfinished.latest((summary) => this.#isMine(summary));
  }

  start(game: Game, plans: readonly SeatPlan[], chosen: Chosen): ReactElement {
    // A table that could never start is refused now, before anyone waits at it.
    seatPlayers(
      game,
      plans.map(({ cpu }, seat) => ({ cpu, name: `seat ${seat}` })),
    );
    game.options(chosen, '', this.boardFiles);
    const seats = plans.map(({ cpu }) => (cpu ? { cpu } : {}));
    return this.enter(
      this.lobby.open(this.visitor, { game: game.id, seats, chosen, isPrivate: chosen.table === 'private' }),
    );
  }

  resume(id: string): ReactElement {
    return this.join(this.load(id).hosting?.code ?? '');
  }

  /** The screen of the seat that this player has left unfinished, if there is one. */
  returnToSeat(): ReactElement | undefined {
    const live = this.lobby.rooms.findLast(
      (room) => !room.isOver && room.seatOf(this.visitor.holder) !== undefined,
    );
    const code = live?.gathering.code ?? this.latestUnfinished()?.hosting?.code;
    return code === undefined ? undefined : this.join(code);
  }

  join(code: string): ReactElement {
    const room = this.lobby.find(code);
    try {
      this.lobby.join(this.visitor, room);
      return this.enter(room);
    } finally {
      this.lobby.tidy(room);
    }
  }

  enter(room: Room): ReactElement {
    this.#stepOut();
    this.#room = room;
    this.lobby.onlookers.delete(this.changes);
    room.attendees.add(this);
    room.refresh();
    this.lobby.tidy(room);
    return <RoomScreen room={room} visit={this} />;
  }

  /** Leaving on purpose gives up a seat at a table that has not started. A game keeps its seats. */
  leaveRoom() {
    const room = this.#room;
    const seat = room?.seatOf(this.visitor.holder);
    this.#stepOut();
    if (!room || room.play || room.farewell || seat === undefined) return;
    if (seat === 0) this.lobby.close(room, `${this.ownName} has closed this table.`);
    else this.lobby.reseat(room, room.seats.with(seat, {}));
  }

  rename(name: string) {
    this.visitor.rename(name);
    for (const room of this.lobby.rooms) {
      const seat = room.seatOf(this.visitor.holder);
      if (!room.play && seat !== undefined)
        this.lobby.reseat(room, room.seats.with(seat, { name: this.ownName, holder: this.visitor.holder }));
    }
  }

  /** The session has ended. A key's seat waits for it, but a guest cannot come back. */
  end() {
    if (this.visitor.isGuest) this.leaveRoom();
    else this.#stepOut();
    this.lobby.onlookers.delete(this.changes);
  }

  #stepOut() {
    const room = this.#room;
    if (!room) return;
    this.#room = undefined;
    this.lobby.onlookers.add(this.changes);
    room.attendees.delete(this);
    room.refresh();
    this.lobby.tidy(room);
  }

  #isMine({ seats }: Pick<Summary, 'seats'>) {
    return seats.some(({ holder }) => holder === this.visitor.holder);
  }
}
