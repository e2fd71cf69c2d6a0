import { type AnyActorRef, type AnyMachineSnapshot, createActor } from 'xstate';
import { at } from '../games/arrays';
import type { AnyMove, Deal, Game, GameView, Step } from '../games/game';
import { Refusal } from '../games/refusal';

export type PlayedMove = { readonly seat: number; readonly standIn?: boolean } & AnyMove;

/** One running game. People, CPUs, replays and simulations all play through it. */
export class Table<Move extends AnyMove = AnyMove, View extends GameView = GameView> {
  readonly game: Game<unknown, Move, View>;
  readonly deal: Deal<unknown>;
  readonly #actor: AnyActorRef;
  readonly #moves: PlayedMove[] = [];
  #hasHadStandIn = false;
  #view: View;
  #version = 0;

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

  get moves(): readonly PlayedMove[] {
    return this.#moves;
  }

  /**
   * Returns the move if it is legal now, and refuses it otherwise.
   * @param seen the version that the player had seen when they chose it
   */
  check(seat: number, attempt: unknown, seen = this.#version): Move {
    if (this.#view.toMove === undefined) throw new Refusal('The game is over.');
    if (seat !== this.#view.toMove) throw new Refusal('It is not your turn.');
    if (seen !== this.#version) throw new Refusal('The game had already moved on.');
    // Only listed moves get in, so that nothing can pose as one of the chart's own events.
    const { data: move } = this.game.moveSchema.safeParse(attempt);
    if (!move) throw new Refusal('That is not a move in this game.');
    const isAccepted = this.#snapshot().can(move);
    const reason = this.game.refusal(this.#view, move, isAccepted);
    if (reason || !isAccepted) throw new Refusal(reason ?? 'That move cannot be made now.');
    return move;
  }

  /** If the game's own code throws, so does this, and the move is not recorded. */
  play(seat: number, attempt: unknown, standIn = false) {
    const move = this.check(seat, attempt);
    this.#actor.send(move);
    this.#view = this.#withStandIns(this.game.view(this.#snapshot()), standIn ? seat : undefined);
    // However long someone toggles dice, the record grows by one move.
    const last = this.#moves.at(-1);
    if (last?.seat === seat && last.type === move.type && this.game.isMinor(move)) this.#moves.pop();
    this.#moves.push({ seat, ...move, ...(standIn && { standIn }) });
    this.#version++;
  }

  /** Plays recorded moves through the same checks as live ones. */
  replay(moves: readonly PlayedMove[]): Step<Move, View>[] {
    let after = this.#lightView();
    return moves.map(({ seat, standIn = false, ...move }) => {
      const before = after;
      try {
        this.play(seat, move, standIn);
      } catch (error) {
        throw error instanceof Refusal
          ? new Refusal(`move ${this.#version + 1} is illegal. ${error.message}`)
          : error;
      }
      after = this.#lightView();
      return { seat, move: move as Move, before, after, ...(standIn && { standIn }) };
    });
  }

  /**
   * The view as it is now, which reads its growing lists out of the table's latest when they are asked for.
   * With lists of its own, each move's view would take memory in step with all the moves before it.
   */
  #lightView(): View {
    const table = this;
    const [lines, rounds, turns] = [this.#view.log.length, this.#view.race.length, this.#view.turns?.length];
    return {
      ...this.#view,
      get log() {
        return table.#view.log.slice(0, lines);
      },
      get race() {
        return table.#view.race.slice(0, rounds);
      },
      get turns() {
        return table.#view.turns?.slice(0, turns);
      },
    };
  }

  /** A game knows nothing of stand-ins, so they are marked here: "Ann rolled" becomes "CPU for Ann rolled". */
  #withStandIns(view: View, seat: number | undefined): View {
    this.#hasHadStandIn ||= seat !== undefined;
    if (!this.#hasHadStandIn) return view;
    const name = seat === undefined ? undefined : at(view.players, seat).name;
    const news = view.log.slice(this.#view.log.length).map((entry) => {
      // The summary of a round and the result also start with a name.
      const isOwnDoing =
        name && entry.text.startsWith(`${name} `) && !entry.isSummary && entry.tone !== 'heading';
      return isOwnDoing ? { ...entry, text: `CPU for ${entry.text}` } : entry;
    });
    return { ...view, log: this.#view.log.concat(news) };
  }

  #snapshot(): AnyMachineSnapshot {
    const snapshot = this.#actor.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    return snapshot;
  }
}
