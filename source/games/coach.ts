import type { AnyMove, GameView, Step } from './game';
import type { RunTask } from './tasks';
import { signed } from './words';

/** A game's own advice adds its figures to this. */
export type Advice<Move = AnyMove> = { readonly move: Move };

export type ReviewedPlayer = {
  readonly name: string;
  readonly score: number;
  /** What chance gave, against its expectation. */
  readonly luck: number;
  /** What the choices gave up, against the coach. */
  readonly loss: number;
};

export type Mistake = {
  readonly name: string;
  readonly round: number;
  /** How many moves had been made when the player faced this choice. */
  readonly position: number;
  readonly cost: number;
  readonly isEstimate: boolean;
  /** What was played and what was best, in a few words each. */
  readonly chosen: string;
  readonly best: string;
  /** The whole of it, in up to three lines. */
  readonly lines: readonly string[];
  /** The game's own fields for `tenfold review --json`. */
  readonly fields: object;
};

export type Review = {
  readonly players: readonly ReviewedPlayer[];
  /** Says what luck and loss mean in this game. */
  readonly legend: string;
  /** Costliest first. */
  readonly mistakes: readonly Mistake[];
};

/** Like a CPU, a coach is given what the players see, and nothing else of the game. */
export interface Coach<Move = AnyMove, View = GameView> {
  isAllowed(view: View): boolean;
  /** For the seat that is to move. Undefined where it has no choice to make. */
  advise(view: View, runTask: RunTask): Promise<Advice<Move> | undefined>;
  review(steps: readonly Step<Move, View>[], last: View, runTask: RunTask): Promise<Review>;
}

export const luckLine = ({ name, score, luck, loss }: ReviewedPlayer) =>
  `${name}: score ${score}, luck ${signed(luck)}, loss ${loss.toFixed(1)}`;
