import { dequal } from 'dequal/lite';
import { Changes } from '../base/changes';
import { ignoreRefusal, Refusal } from '../base/refusal';
import { onlyWhile } from '../base/tasks';
import { tutorObjectsTo } from '../games/coach';
import { gameNamed } from '../games/registry';
import { type AnyMove, type GameView, TAKE_BACK } from '../games/view';
import type { Match } from '../match/match';
import { type GameRecord, type Replayed, replayInSlices } from '../match/record';
import { typeOf } from '../match/running-game';
import { PACES, parseTerms } from '../match/terms';
import { hasStandIn, playOf } from '../room/play';
import type { Room } from '../room/room';
import type { RoomEvent } from '../room/state';
import { seatsHeldBy } from '../room/table';
import { pastGame } from '../study/past-game';
import { Reviewer } from '../study/reviewer';
import { NO_COACH_WHEN_RATED, type TableClient, type TableCommand, type TableState } from './contract';
import { type PlayerChat, peopleAt, tableState } from './table-state';

export type ClientOptions = {
  readonly holder: string;
  /** Only a host's tables have a chat. */
  readonly chat?: PlayerChat;
  /** Refuses a command that the chart would take but the host would not. */
  check?(command: TableCommand): void;
  /** Called with each new state, and decides when the screens hear of it. By default they do at once. */
  onChange?(state: TableState, screens: Changes): void;
  /** How many lines of the log the player had seen when they last left, if they are to be told the rest. */
  linesSeen?(): number | undefined;
  /** Called when the player does something here, and again when they are shown what it did to the game. */
  onAct?(): void;
  onLeave?(): void | Promise<void>;
};

const NOT_NOW = 'That cannot be done now.';
/** It is said in the chat, where it waits for whoever asked. */
const DECLINED = 'Not this time, thanks.';

let windowsMade = 0;

// Everyone at a table asks for these at the same moment. Sharing them halves the work for two players.
const replays = new WeakMap<GameRecord, Promise<Replayed>>();
const reviews = new WeakMap<GameRecord, ReturnType<TableClient['review']>>();
const chances = new WeakMap<GameView, Promise<readonly number[] | undefined>>();
const reviewers = new WeakMap<Match, Reviewer>();

function once<Key extends object, Answer>(
  answers: WeakMap<Key, Answer>,
  key: Key,
  workOut: () => Answer,
): Answer {
  const answer = answers.get(key) ?? workOut();
  answers.set(key, answer);
  return answer;
}

const reviewerOf = (match: Match) => once(reviewers, match, () => new Reviewer());

/** One window's link to a room. It turns the room into data, and commands into the room's events. */
export class RoomClient implements TableClient {
  readonly #room: Room;
  readonly #options: ClientOptions;
  readonly #id = windowsMade++;
  readonly #changes = new Changes();
  readonly #unsubscribe: () => void;
  #state: TableState;
  #questionsAsked = 0;
  #isConnected = true;
  #newsFrom: number | undefined;

  constructor(room: Room, options: ClientOptions) {
    this.#room = room;
    this.#options = options;
    this.comeBack();
    this.#state = tableState(room, options.holder, options.chat);
    this.#unsubscribe = room.changes.subscribe(() => this.#update());
  }

  readonly state = () => this.#state;

  readonly subscribe = (listener: () => void) => this.#changes.subscribe(listener);

  /** Resolves when there is something to show: the table has its first position, or waits for players. */
  async ready(): Promise<this> {
    await this.#room.after('isSaving');
    const { version = 0, view } = this.#state.position ?? {};
    const seen = this.#options.linesSeen?.() ?? Infinity;
    if (version > 0 && seen < (view?.log.length ?? 0)) this.#newsFrom = seen;
    return this;
  }

  newsFrom() {
    return this.#newsFrom;
  }

  async send(command: TableCommand) {
    const room = this.#room;
    if (command.type === 'setSpeed')
      return room.send({ type: 'setSpeed', id: this.#id, speed: command.speed });
    if (command.type === 'mute') {
      const saving = this.#chat().mute(command.name, command.isMuted);
      this.#update();
      return saving;
    }
    // A screen turns the tutor on by itself.
    if (command.type !== 'useCoach') this.#options.onAct?.();
    await room.after('isSaving', () => {
      if (this.#state.stage === 'closed') throw new Refusal('This table has closed.');
      this.#options.check?.(command);
      const event = this.#eventFor(command);
      if (command.type === 'decline') room.send({ type: 'say', message: this.#chat().write(DECLINED) });
      room.send(event);
    });
    await room.after('isSaving');
    if (command.type !== 'useCoach' && command.type !== 'say') this.#options.onAct?.();
    // Keys that were typed ahead are meant for the player's next turn, not for an unpaused CPU's.
    if (command.type === 'play' || command.type === 'hurry') await room.after('isRushing');
  }

  async advice() {
    const { coach, view, runTask } = this.#coachedTurn();
    const question = ++this.#questionsAsked;
    await this.#noteAdvice(view);
    return coach.advise(
      view,
      onlyWhile(() => question === this.#questionsAsked, runTask),
    );
  }

  async judge(move: AnyMove) {
    const { coach, view, runTask } = this.#coachedTurn();
    const judgement = await coach.judge(view, move, runTask);
    if (judgement && tutorObjectsTo(judgement)) await this.#noteAdvice(view);
    return judgement;
  }

  async winChances() {
    const room = this.#room;
    const { game, play, parts } = room.state;
    if (!play || play.position.view.players.length < 2) return undefined;
    const { view } = play.position;
    const isSameTurn = () => !room.isClosed && room.state.play?.position.view.turn === view.turn;
    return once(chances, view, async () =>
      gameNamed(game).winChances?.(view, onlyWhile(isSameTurn, parts.runInBackground)).catch(ignoreRefusal),
    );
  }

  async replay() {
    return (await this.#past(this.#finishedMatch())).replay();
  }

  async review() {
    const match = this.#finishedMatch();
    return once(reviews, match.record, async () => (await this.#past(match)).review());
  }

  /** Leaving on purpose in one's last window gives up a live table's next game. A game under way keeps its seats. */
  async leave() {
    const { holder, onAct } = this.#options;
    onAct?.();
    if (!this.#room.state.windows.some((other) => other.id !== this.#id && other.holder === holder))
      this.#room.send({ type: 'stand', holder });
    this.disconnect();
    await this.#room.after('isSaving');
    await this.#options.onLeave?.();
  }

  stepAway() {
    if (this.#isConnected)
      this.#room.send({ type: 'exit', id: this.#id, holder: this.#options.holder, mayReturn: true });
  }

  comeBack() {
    const { holder, chat } = this.#options;
    // Someone may have been removed while they were away.
    if (this.#isConnected && !this.#room.state.removed.includes(holder))
      this.#room.send({ type: 'enter', id: this.#id, holder, name: chat?.name ?? '' });
  }

  disconnect() {
    this.#isConnected = false;
    this.#unsubscribe();
    this.#room.send({ type: 'exit', id: this.#id, holder: this.#options.holder });
  }

  #update() {
    if (this.#room.isSaving) return;
    const state = tableState(this.#room, this.#options.holder, this.#options.chat);
    // The position is compared apart, because it is large and is replaced whenever it changes.
    const { position, ...rest } = this.#state;
    if (position === state.position && dequal({ ...rest, position }, state)) return;
    this.#state = state;
    const hasTurnEnded = state.stage === 'finished' || state.position?.view.turn !== position?.view.turn;
    if (position && position !== state.position && hasTurnEnded) this.#judgeAhead();
    const { onChange = () => this.#changes.announce() } = this.#options;
    onChange(state, this.#changes);
  }

  #eventFor(command: Exclude<TableCommand, { type: 'setSpeed' | 'mute' }>): RoomEvent {
    const { state } = this.#room;
    const { holder } = this.#options;
    switch (command.type) {
      case 'say':
        return { type: 'say', message: this.#chat().write(command.text) };
      case 'play': {
        const seat = this.#ownSeatFor(command.move);
        return {
          type: 'play',
          seat,
          move: playOf(state).match.running.check(seat, command.move, command.seen),
        };
      }
      case 'useCoach':
        if (!seatsHeldBy(state, holder).includes(command.seat)) throw new Refusal('That is not your seat.');
        this.#coach();
        return { type: 'noteCoachOn', seat: command.seat };
      case 'remove': {
        const target = peopleAt(state).find(({ name }) => name === command.name)?.holder;
        if (!this.#state.mayRemove || !target || target === holder) throw new Refusal(NOT_NOW);
        return { type: 'remove', holder, target };
      }
      case 'propose': {
        if (!this.#state.next?.mayPropose) throw new Refusal(NOT_NOW);
        const { game, cpus } = command.proposal;
        const { chosen, terms } = parseTerms(command.proposal.chosen);
        return { type: 'propose', holder, proposal: { game, cpus, chosen, isRated: terms.isRated } };
      }
      default:
        if (!this.#state.allowed.includes(command.type)) throw new Refusal(NOT_NOW);
        return { type: command.type, holder };
    }
  }

  #chat(): PlayerChat {
    if (!this.#options.chat) throw new Refusal('There is no chat at this table.');
    return this.#options.chat;
  }

  #ownSeatFor(move?: unknown): number {
    const { state } = this.#room;
    if (typeOf(move) === TAKE_BACK.type && !this.#state.mayTakeBack)
      throw new Refusal('There is nothing that you can take back.');
    const seat = state.play?.match.running.seatFor(move);
    const isOwn = seat !== undefined && seatsHeldBy(state, this.#options.holder).includes(seat);
    if (!isOwn || hasStandIn(state, seat)) throw new Refusal('It is not your turn.');
    return seat;
  }

  #coachedTurn() {
    const position = this.#room.state.play?.position;
    if (!position?.coached.includes(this.#ownSeatFor())) throw new Refusal('Turn the coach on first.');
    return {
      coach: this.#coach(),
      view: position.view,
      runTask: onlyWhile(() => this.#isConnected, this.#room.state.parts.runTask),
    };
  }

  /** It is saved before it is heard, so that leaving and coming back does not make the choice unaided. */
  async #noteAdvice({ turn }: GameView) {
    const room = this.#room;
    await room.after('isSaving', () => {
      if (room.state.play?.position.view.turn === turn) room.send({ type: 'noteAdviceHeard' });
    });
    await room.after('isSaving');
  }

  #coach() {
    const { game, play } = this.#room.state;
    const position = play?.position;
    const { coach } = gameNamed(game);
    if (position?.isRated) throw new Refusal(NO_COACH_WHEN_RATED);
    if (!position || !coach?.isAllowed(position.view)) throw new Refusal('This game has no coach.');
    return coach;
  }

  #finishedMatch(): Match {
    if (this.#state.stage !== 'finished') throw new Refusal('The game is not over yet.');
    return playOf(this.#room.state).match;
  }

  async #past(match: Match) {
    const replayed = await once(replays, match.record, () => replayInSlices(match.record));
    return pastGame(replayed, this.#room.state.parts, this.#options.holder, reviewerOf(match));
  }

  /** An any-time game's room sleeps between turns, and would begin anew each time. */
  #judgeAhead() {
    const room = this.#room;
    const { game, play, parts } = room.state;
    if (!play || !gameNamed(game).coach || !PACES[play.position.pace].needsPresence) return;
    const whileAwake = onlyWhile(() => !room.isClosed, parts.runInBackground);
    reviewerOf(play.match).follow(play.match.record, whileAwake).catch(parts.onFault);
  }
}
