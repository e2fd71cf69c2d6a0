import type { RunTask } from '../base/tasks';
import type { AnyMove, GameView, Step } from './view';

/** A game's own advice adds its figures to this. */
export type Advice<Move = AnyMove> = { readonly move: Move };

/** What the coach makes of one choice. */
export type Judgement = {
  /** The points that it gave up against the best. */
  readonly cost: number;
  readonly isEstimate: boolean;
  /** What was played and what was best, in a few words each. */
  readonly chosen: string;
  readonly best: string;
  /** The figures behind the cost. They follow "Best: keep 9 9, for". */
  readonly why: string;
};

export type Decision = Judgement & {
  readonly seat: number;
  readonly round: number;
  /** Which of the coach's `topics` it belongs to. */
  readonly topic: number;
  /** How many moves had been made when the player committed to this choice. */
  readonly position: number;
  /** The whole of it, in up to three lines. */
  readonly lines: readonly string[];
  /** Whether a CPU made it for the seat's player. */
  readonly standIn?: boolean;
  /** The game's own fields for `tenfold review --json`. */
  readonly fields: object;
};

export type ReviewedPlayer = {
  readonly name: string;
  readonly score: number;
  /** What chance gave, against its expectation. */
  readonly luck: number;
  /** What the choices gave up, against the coach. */
  readonly loss: number;
};

export type Review = {
  readonly players: readonly ReviewedPlayer[];
  /** Says what luck and loss mean in this game. */
  readonly legend: string;
  /** Every choice, in the order of play. */
  readonly decisions: readonly Decision[];
};

/** Positions to study, outside any game. */
export interface Practice<Move = AnyMove, View = GameView> {
  /** A position on this topic where the obvious choice is wrong. The seed decides which. */
  deal(topic: number, seed: string, runTask: RunTask): Promise<View>;
  /** The position after a minor move, which only sets the choice up. */
  after(view: View, move: Move): View;
}

/** Like a CPU, a coach is given what the players see, and nothing else of the game. */
export interface Coach<Move = AnyMove, View = GameView> {
  /** The parts of the game that a player's losses are told apart by. */
  readonly topics: readonly string[];
  readonly practice?: Practice<Move, View>;
  isAllowed(view: View): boolean;
  /** For the seat that is to move. These two give nothing where it has no choice to make. */
  advise(view: View, runTask: RunTask): Promise<Advice<Move> | undefined>;
  judge(view: View, move: Move, runTask: RunTask): Promise<Judgement | undefined>;
  review(steps: readonly Step<Move, View>[], last: View, runTask: RunTask): Promise<Review>;
  /** By seat, as things stood when this turn began. */
  winChances?(view: View, runTask: RunTask): Promise<readonly number[]>;
}
