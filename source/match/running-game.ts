import { type AnyActorRef, type AnyMachineSnapshot, createActor } from 'xstate';
import { at } from '../base/arrays';
import { Refusal } from '../base/refusal';
import type { RunTask } from '../base/tasks';
import type { Game } from '../games/game';
import { hasLeft, isLeaving, type Leaving } from '../games/leaving';
import { Random } from '../games/random';
import { type AnyMove, type Deal, type GameView, type LogEntry, type Step, TAKE_BACK } from '../games/view';
import { cpuOf } from './seats';

export type PlayedMove = { readonly seat: number; readonly standIn?: boolean } & AnyMove;

export const typeOf = (attempt: unknown) => (attempt as Partial<AnyMove> | undefined)?.type ?? '';

/** One running game. People, CPUs, replays and simulations all play through it. */
export class RunningGame<Move extends AnyMove = AnyMove, View extends GameView = GameView> {
  readonly game: Game<unknown, Move, View>;
  readonly deal: Deal<unknown>;
  readonly #actor: AnyActorRef;
  readonly #moves: PlayedMove[] = [];
  /** The log's lines that tell of a stand-in's moves, by their place in it. */
  readonly #standInLines = new Map<number, LogEntry>();
  #view: View;
  #version = 0;
  #step = 0;

  constructor(game: Game<unknown, Move, View>, deal: Deal<unknown>) {
    this.game = game;
    this.deal = deal;
    this.#actor = createActor(game.machine, { input: deal });
    // The error is thrown from `#snapshot`. Without a listener, XState would also throw it from a timer.
    this.#actor.subscribe({ error() {} });
    this.#actor.start();
    this.#view = game.view(this.#snapshot());
  }

  get view(): View {
    return this.#view;
  }

  /** Goes up with every move. */
  get version(): number {
    return this.#version;
  }

  /** Goes up with every move but a minor one, such as keeping a die. */
  get step(): number {
    return this.#step;
  }

  get moves(): readonly PlayedMove[] {
    return this.#moves;
  }

  /** The seat that may try this move now. */
  seatFor(attempt: unknown): number | undefined {
    const { toMove, keeperSeat, takeBackSeat } = this.#view;
    return keeperSeat ?? (typeOf(attempt) === TAKE_BACK.type ? takeBackSeat : undefined) ?? toMove;
  }

  /**
   * Returns the move if it is legal now, and refuses it otherwise.
   * @param seen the version that the player had seen when they chose it
   */
  check(seat: number, attempt: unknown, seen = this.#version): Move {
    const mover = this.seatFor(attempt);
    if (mover === undefined) throw new Refusal('The game is over.');
    if (seat !== mover) throw new Refusal('It is not your turn.');
    if (seen !== this.#version) throw new Refusal('The game had already moved on.');
    // Only listed moves get in, so that nothing can pose as one of the chart's own events.
    const { data: move } = this.game.moveSchema.safeParse(attempt);
    if (!move) throw new Refusal('That is not a move in this game.');
    const isAccepted = this.#snapshot().can(move);
    const reason = this.game.refusal(this.#view, move, isAccepted);
    if (reason || !isAccepted) throw new Refusal(reason ?? 'That move cannot be made now.');
    return move;
  }

  /** Any person may resign at any time, and only the one to move can let the game lapse. */
  mayLeave({ type, seat }: Leaving): boolean {
    const { toMove } = this.#view;
    const { seats } = this.deal;
    if (!seats[seat] || seats[seat].cpu || hasLeft(this.#view, seat)) return false;
    return type === 'resign' ? toMove !== undefined : seat === toMove && seats.length > 1;
  }

  /** If the game's own code throws, so does this, and the move is not recorded. */
  play(seat: number, attempt: unknown, standIn = false) {
    const leaving = { type: typeOf(attempt), seat };
    const move =
      isLeaving(leaving) && this.mayLeave(leaving) ? (leaving as AnyMove as Move) : this.check(seat, attempt);
    this.#actor.send(move);
    this.#view = this.#viewWithStandIns(standIn ? seat : undefined);
    // However long someone toggles dice, the record grows by one move.
    const last = this.#moves.at(-1);
    if (last?.seat === seat && last.type === move.type && this.game.isMinor(move)) this.#moves.pop();
    this.#moves.push({ seat, ...move, ...(standIn && { standIn }) });
    this.#version++;
    if (!this.game.isMinor(move)) this.#step++;
  }

  /** Plays recorded moves through the same checks as live ones. */
  replay(moves: readonly PlayedMove[]): Step<Move, View>[] {
    return moves.map(({ seat, standIn = false, ...move }) => {
      const before = this.#view;
      try {
        this.play(seat, move, standIn);
      } catch (error) {
        throw error instanceof Refusal
          ? new Refusal(`move ${this.#version + 1} is illegal. ${error.message}`)
          : error;
      }
      return { seat, move: move as Move, before, after: this.#view, ...(standIn && { standIn }) };
    });
  }

  /** A game knows nothing of stand-ins, so they are marked here: "Ann rolled" becomes "CPU for Ann rolled". */
  #viewWithStandIns(seat: number | undefined): View {
    const view = this.game.view(this.#snapshot());
    if (seat !== undefined) {
      const { name } = at(view.players, seat);
      const firstNew = this.#view.log.length;
      view.log.slice(firstNew).forEach((entry, index) => {
        // The result also starts with a name.
        if (entry.text.startsWith(`${name} `) && entry.tone !== 'heading')
          this.#standInLines.set(firstNew + index, { ...entry, text: `CPU for ${entry.text}` });
      });
    }
    if (this.#standInLines.size === 0) return view;
    // It is marked only when it is read, or a replay would hold a copy of the log for each move.
    const get = () => view.log.map((entry, line) => this.#standInLines.get(line) ?? entry);
    return Object.defineProperty(this.game.view(this.#snapshot()), 'log', { get, enumerable: true });
  }

  #snapshot(): AnyMachineSnapshot {
    const snapshot = this.#actor.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    return snapshot;
  }
}

/** A CPU draws from a stream of its own, so that changing a CPU never changes the dice. */
export function chooseCpuMove(running: RunningGame, kind: string, runTask: RunTask) {
  const random = new Random(running.deal.seed, `cpu/${running.view.toMove}/${running.moves.length}`);
  return cpuOf(running.game, kind).choose(running.view, random, runTask);
}

/** Plays a table of CPUs to the end, without a pause. */
export async function playOut(running: RunningGame, runTask: RunTask): Promise<void> {
  for (let seat = running.view.toMove; seat !== undefined; seat = running.view.toMove) {
    const move = await chooseCpuMove(running, running.deal.seats[seat]?.cpu ?? '', runTask);
    running.play(seat, move);
  }
}
