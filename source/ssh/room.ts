import { indexesWhere } from '../games/arrays';
import type { Chosen, Game } from '../games/game';
import { gameNamed } from '../games/registry';
import type { Changes } from '../kit/changes';
import { SPEEDS } from '../kit/settings';
import type { Match } from '../table/match';
import { type GameRecord, type Hosting, rematchOf } from '../table/record';
import { type SeatPlan, seatPlayers } from '../table/seats';
import { Absences } from './absences';
import type { Host } from './host';
import type { Visitor } from './roster';

/** One connection's screen. */
export type Attendee = { readonly visitor: Visitor; readonly changes: Changes; bell(): void };

/** A table before its game begins. An open seat has neither a holder nor a CPU. */
export type Gathering = Hosting & {
  readonly game: string;
  readonly seats: readonly SeatPlan[];
  readonly chosen: Chosen;
};

export const isOpenSeat = ({ holder, cpu }: SeatPlan) => !holder && !cpu;

export type RoomEvents = {
  matchFor(record: GameRecord, room: Room): Match;
  /** Something has changed that the lobby shows. */
  onListingChange(): void;
};

/** A table on a host, from its first seat through any rematches, and the people looking at it. */
export class Room {
  readonly attendees = new Set<Attendee>();
  /** The seats that have asked for a rematch. */
  readonly votes = new Set<number>();
  gathering: Gathering;
  play: { readonly match: Match; readonly absences: Absences } | undefined;
  /** Why the room has closed, once it has. */
  farewell: string | undefined;
  readonly #host: Host;
  readonly #events: RoomEvents;
  #rungTurn = 0;

  constructor(gathering: Gathering, host: Host, events: RoomEvents) {
    this.gathering = gathering;
    this.#host = host;
    this.#events = events;
  }

  get game(): Game {
    return gameNamed(this.gathering.game);
  }

  get seats(): readonly SeatPlan[] {
    return this.play?.match.record.seats ?? this.gathering.seats;
  }

  get isOver(): boolean {
    return this.play !== undefined && this.play.match.table.view.toMove === undefined;
  }

  /** The people's seats whose holders are not here. */
  get away(): number[] {
    const present = [...this.attendees].map(({ visitor }) => visitor.holder);
    return indexesWhere(this.seats, ({ holder }) => holder !== undefined && !present.includes(holder));
  }

  seatOf(holder: string): number | undefined {
    return indexesWhere(this.seats, (seat) => seat.holder === holder)[0];
  }

  begin(match: Match) {
    this.#endPlay();
    this.votes.clear();
    this.#rungTurn = 0;
    this.play = {
      match,
      absences: new Absences(match, this.#host.clock, this.#host.limits, () => this.refresh()),
    };
    match.changes.subscribe(() => this.#onMove(match));
    this.refresh();
    this.#events.onListingChange();
  }

  voteForRematch(seat: number) {
    this.votes.add(seat);
    this.refresh();
  }

  /** Brings the game and every screen in line with who is here. */
  refresh() {
    const players = [...this.attendees].filter(({ visitor }) => this.seatOf(visitor.holder) !== undefined);
    if (this.play && !this.farewell) {
      const { match, absences } = this.play;
      const hasVoted = ({ visitor }: Attendee) => this.votes.has(this.seatOf(visitor.holder) ?? -1);
      if (players.length > 0 && players.every(hasVoted)) {
        this.#rematch(match.record);
        return;
      }
      absences.update(this.away);
      this.#ring(match, players);
      // The slowest setting among the players, so that each can follow. With none of them here, CPUs wait.
      match.pacer.setSpeed(
        SPEEDS.find((speed) => players.some(({ visitor }) => visitor.preferences.current.speed === speed)),
      );
    }
    for (const attendee of this.attendees) {
      if (players.includes(attendee)) attendee.changes.announce();
      else this.#host.herald.tell(attendee.changes);
    }
  }

  close(farewell: string) {
    this.farewell = farewell;
    this.#endPlay();
    this.refresh();
  }

  /** The seat of someone who has left goes to a CPU, so that no game is played in their name. */
  #rematch(last: GameRecord) {
    const { away, game } = this;
    const plans = last.seats.map(({ cpu, ...person }, seat) =>
      cpu || away.includes(seat) ? { cpu: cpu ?? game.standardCpus[0] } : person,
    );
    const record = { ...rematchOf(last, this.#host.clock.now()), seats: seatPlayers(game, plans) };
    this.begin(this.#events.matchFor(record, this));
  }

  /** From here and not from a screen, so that it is heard while the help is open. */
  #ring(match: Match, players: readonly Attendee[]) {
    const { turn, toMove } = match.table.view;
    if (turn === this.#rungTurn || toMove === undefined) return;
    this.#rungTurn = turn;
    if (this.seats.length === 1 || match.cpuToMove()) return;
    for (const player of players) if (this.seatOf(player.visitor.holder) === toMove) player.bell();
  }

  #onMove(match: Match) {
    if (match.table.moves.length >= this.#host.limits['max-moves'] && !this.isOver) {
      this.close("This game has reached the host's limit on moves.");
    }
    this.refresh();
    if (this.isOver || this.farewell) this.#events.onListingChange();
  }

  #endPlay() {
    this.play?.match.close();
    this.play?.absences.close();
  }
}
