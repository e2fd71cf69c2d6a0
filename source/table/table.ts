import { type AnyActorRef, createActor } from 'xstate';
import type { AnyMove, Deal, Game, GameView, Step } from '../games/game';
import { Refusal } from '../games/refusal';

export type PlayedMove = { readonly seat: number } & AnyMove;

/** One running game. People, CPUs, replays and simulations all play through it. */
export class Table<Move extends AnyMove = AnyMove, View extends GameView = GameView> {
  readonly game: Game<unknown, Move, View>;
  readonly deal: Deal<unknown>;
  readonly #actor: AnyActorRef;
  readonly #moves: PlayedMove[] = [];
  #view: View;
  #version = 0;

  constructor(game: Game<unknown, Move, View>, deal: Deal<unknown>) {
    this.game = game;
    this.deal = deal;
    this.#actor = createActor(game.machine, { input: deal }).start();
    this.#view = game.view(this.#actor.getSnapshot());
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
   * Makes a move, or returns why it is refused.
   * @param seen the version that the player had seen when they chose this one
   */
  play(seat: number, attempt: unknown, seen = this.#version): string | undefined {
    if (this.#view.toMove === undefined) return 'The game is over.';
    if (seat !== this.#view.toMove) return 'It is not your turn.';
    if (seen !== this.#version) return 'The game had already moved on.';
    // Only listed moves get in, so that nothing can pose as one of the chart's own events.
    const { data: move } = this.game.moveSchema.safeParse(attempt);
    if (!move) return 'That is not a move in this game.';
    const refusal = this.game.refusal(this.#view, move);
    if (refusal) return refusal;

    this.#actor.send(move);
    // However long someone toggles dice, the record grows by one move.
    const last = this.#moves.at(-1);
    if (last?.seat === seat && last.type === move.type && this.game.isMinor(move)) this.#moves.pop();
    this.#moves.push({ seat, ...move });
    this.#version++;
    this.#view = this.game.view(this.#actor.getSnapshot());
    return undefined;
  }

  /** Plays recorded moves through the same checks as live ones. */
  replay(moves: readonly PlayedMove[]): Step<Move, View>[] {
    return moves.map(({ seat, ...move }, index) => {
      const before = this.#view;
      const refusal = this.play(seat, move);
      if (refusal) throw new Refusal(`move ${index + 1} is illegal. ${refusal}`);
      return { seat, move: move as Move, before, after: this.#view };
    });
  }
}
