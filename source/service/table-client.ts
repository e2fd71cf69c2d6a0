import { isDeepStrictEqual } from 'node:util';
import { Changes } from '../base/changes';
import { ignoreRefusal, Refusal } from '../base/refusal';
import { onlyWhile } from '../base/tasks';
import type { AnyMove, GameView } from '../games/game';
import { gameNamed } from '../games/registry';
import type { Talker } from '../host/players/chat';
import type { Match } from '../match/match';
import { type Replayed, replayInSlices } from '../match/record';
import { isRushing, isSaving, type Room } from '../room/room';
import { matchOf, type RoomEvent, seatsHeldBy, seatToMove } from '../room/state';
import { pastGame } from '../study/past-game';
import { NO_COACH_WHEN_RATED, type TableClient, type TableCommand, type TableState } from './contract';
import { peopleAt, tableState } from './table-state';

export type ClientOptions = {
  readonly holder: string;
  /** These two on a host. `check` refuses a command that the chart would take but the host would not. */
  readonly talker?: Talker;
  check?(command: TableCommand): Promise<void>;
  /** Called with each new state, and decides when the screens hear of it. By default they do at once. */
  onChange?(state: TableState, screens: Changes): void;
  onLeave?(): void | Promise<void>;
};

const NOT_NOW = 'That cannot be done now.';

let connectionsMade = 0;

// Everyone at a table asks for these at the same moment, and they are worked out once for them all.
const replays = new WeakMap<Match, Promise<Replayed>>();
const reviews = new WeakMap<Match, ReturnType<TableClient['review']>>();
const chances = new WeakMap<GameView, Promise<readonly number[] | undefined>>();

function once<Key extends object, Answer>(
  answers: WeakMap<Key, Answer>,
  key: Key,
  workOut: () => Answer,
): Answer {
  const answer = answers.get(key) ?? workOut();
  answers.set(key, answer);
  return answer;
}

/** One window's connection to a room. It turns the room into data, and commands into the room's events. */
export class RoomClient implements TableClient {
  readonly #room: Room;
  readonly #options: ClientOptions;
  readonly #id = connectionsMade++;
  readonly #changes = new Changes();
  readonly #unsubscribe: () => void;
  #state: TableState;
  #questionsAsked = 0;
  #isConnected = true;

  constructor(room: Room, options: ClientOptions) {
    this.#room = room;
    this.#options = options;
    room.send({ type: 'enter', id: this.#id, holder: options.holder, name: options.talker?.name ?? '' });
    this.#state = tableState(room.snapshot, options.holder, options.talker);
    this.#unsubscribe = room.changes.subscribe(() => this.#update());
  }

  readonly state = () => this.#state;

  readonly subscribe = (listener: () => void) => this.#changes.subscribe(listener);

  /** Resolves when there is something to show: the table has its first position, or waits for players. */
  async ready(): Promise<this> {
    await this.#room.after(isSaving);
    return this;
  }

  async send(command: TableCommand) {
    const room = this.#room;
    if (command.type === 'setPace') return room.send({ type: 'setPace', id: this.#id, speed: command.speed });
    if (command.type === 'mute') {
      const saving = this.#talker().mute(command.name, command.isMuted);
      this.#update();
      return saving;
    }
    await this.#options.check?.(command);
    await room.after(isSaving, () => {
      if (this.#state.stage === 'closed') throw new Refusal('This table has closed.');
      room.send(this.#eventFor(command));
    });
    // Keys that were typed ahead are meant for the player's next turn, not for an unpaused CPU's.
    await room.after(command.type === 'play' || command.type === 'hurry' ? isRushing : isSaving);
  }

  async advice() {
    const { coach, view, runTask } = this.#coachedTurn();
    const question = ++this.#questionsAsked;
    return coach.advise(
      view,
      onlyWhile(() => question === this.#questionsAsked, runTask),
    );
  }

  async judge(move: AnyMove) {
    const { coach, view, runTask } = this.#coachedTurn();
    return coach.judge(view, move, runTask);
  }

  async winChances() {
    const room = this.#room;
    const { game, position, runInBackground } = room.snapshot.context;
    const { coach } = gameNamed(game);
    if (!position || position.view.players.length < 2) return undefined;
    const { view } = position;
    const isSameTurn = () => !room.isClosed && room.snapshot.context.position?.view.turn === view.turn;
    return once(chances, view, async () =>
      coach?.winChances?.(view, onlyWhile(isSameTurn, runInBackground)).catch(ignoreRefusal),
    );
  }

  async replay() {
    return (await this.#past(this.#finishedMatch())).replay();
  }

  async review() {
    const match = this.#finishedMatch();
    return once(reviews, match, async () => (await this.#past(match)).review());
  }

  /** Leaving on purpose in one's last window gives up a seat at a waiting table. A game keeps its seats. */
  async leave() {
    const { holder } = this.#options;
    const { connections } = this.#room.snapshot.context;
    if (!connections.some((other) => other.id !== this.#id && other.holder === holder))
      this.#room.send({ type: 'stand', holder });
    this.disconnect();
    await this.#options.onLeave?.();
  }

  disconnect() {
    this.#isConnected = false;
    this.#unsubscribe();
    this.#room.send({ type: 'exit', id: this.#id });
  }

  #update() {
    const { snapshot } = this.#room;
    if (!this.#room.isClosed && isSaving(snapshot)) return;
    const state = tableState(snapshot, this.#options.holder, this.#options.talker);
    // The position is compared apart, because it is large and is replaced whenever it changes.
    const { position, ...rest } = this.#state;
    if (position === state.position && isDeepStrictEqual({ ...rest, position }, state)) return;
    this.#state = state;
    const { onChange = () => this.#changes.announce() } = this.#options;
    onChange(state, this.#changes);
  }

  #eventFor(command: Exclude<TableCommand, { type: 'setPace' | 'mute' }>): RoomEvent {
    const { snapshot } = this.#room;
    const { holder } = this.#options;
    switch (command.type) {
      case 'play': {
        const seat = this.#ownSeatToMove();
        return {
          type: 'play',
          seat,
          move: matchOf(snapshot.context).table.check(seat, command.move, command.seen),
        };
      }
      case 'useCoach':
        if (!seatsHeldBy(snapshot.context, holder).includes(command.seat))
          throw new Refusal('That is not your seat.');
        this.#coach();
        return { type: 'markCoached', seat: command.seat };
      case 'say':
        return { type: 'say', message: this.#talker().write(command.text) };
      case 'remove': {
        const target = peopleAt(snapshot.context).find(({ name }) => name === command.name)?.holder;
        if (!this.#state.mayRemove || !target || target === holder) throw new Refusal(NOT_NOW);
        return { type: 'remove', holder, target };
      }
      case 'propose':
        if (!this.#state.next?.mayPropose) throw new Refusal(NOT_NOW);
        return { type: 'propose', holder, proposal: command.proposal };
      default:
        if (!this.#state.allowed.includes(command.type)) throw new Refusal(NOT_NOW);
        return { type: command.type, holder };
    }
  }

  #talker(): Talker {
    if (!this.#options.talker) throw new Refusal('There is no chat at this table.');
    return this.#options.talker;
  }

  #ownSeatToMove(): number {
    const { context } = this.#room.snapshot;
    const seat = seatToMove(context);
    const isOwn = seat !== undefined && seatsHeldBy(context, this.#options.holder).includes(seat);
    if (!isOwn || context.standIns.includes(seat)) throw new Refusal('It is not your turn.');
    return seat;
  }

  #coachedTurn() {
    const { position, runTask } = this.#room.snapshot.context;
    if (!position?.coached.includes(this.#ownSeatToMove())) throw new Refusal('Turn the coach on first.');
    return {
      coach: this.#coach(),
      view: position.view,
      runTask: onlyWhile(() => this.#isConnected, runTask),
    };
  }

  #coach() {
    const { game, position } = this.#room.snapshot.context;
    const { coach } = gameNamed(game);
    if (position?.isRated) throw new Refusal(NO_COACH_WHEN_RATED);
    if (!position || !coach?.isAllowed(position.view)) throw new Refusal('This game has no coach.');
    return coach;
  }

  #finishedMatch(): Match {
    if (this.#state.stage !== 'finished') throw new Refusal('The game is not over yet.');
    return matchOf(this.#room.snapshot.context);
  }

  async #past(match: Match) {
    const replayed = await once(replays, match, () => replayInSlices(match.record));
    return pastGame(replayed, this.#room.snapshot.context, this.#options.holder);
  }
}
