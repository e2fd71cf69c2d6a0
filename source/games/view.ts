// What every game shows of itself, and how it is told move by move.

import { at, indexesOfHighest } from '../base/arrays';
import { listed, plural } from '../base/words';

export type Seat = {
  readonly name: string;
  /** The kind of CPU that holds the seat. A person's seat has none. */
  readonly cpu?: string;
  /** On a host, who that person is: a key's fingerprint or a guest's ticket. */
  readonly holder?: string;
};

/** A line of a game's log. One that tells what a player did starts with their name. */
export type LogEntry = {
  readonly text: string;
  readonly tone?: 'heading' | 'good' | 'bad' | 'muted';
  /** Whether it tells how things stand, and not what was done. */
  readonly isSummary?: boolean;
};

export type AnyMove = { readonly type: string };

/** What every game shows of itself. A game's own view adds to this. It is plain JSON, and holds no secret. */
export type GameView = {
  readonly players: readonly { readonly name: string; readonly cpu?: string; readonly score: number }[];
  /** Undefined once the game is over. */
  readonly toMove: number | undefined;
  readonly round: number;
  /** Counts every turn of every player. */
  readonly turn: number;
  readonly winners: readonly number[];
  /** Each player's score after each round. */
  readonly race: readonly (readonly number[])[];
  readonly log: readonly LogEntry[];
  /** Which of the game's `variants` this is, if any. */
  readonly variant?: string;
};

/** The input of a game's statechart. With the moves, it is the whole game. */
export type Deal<Options> = {
  readonly seats: readonly Seat[];
  readonly options: Options;
  readonly seed: string;
};

/** One move of a game, with the view on either side of it. */
export type Step<Move = AnyMove, View = GameView> = {
  readonly seat: number;
  readonly move: Move;
  readonly before: View;
  readonly after: View;
  /** Whether a CPU made it for the seat's player. */
  readonly standIn?: boolean;
};

type Played = { readonly opening: GameView; readonly steps: readonly Step[] };

export const lastView = ({ opening, steps }: Played) => steps.at(-1)?.after ?? opening;

/** The position as the player first faced a decision, before any minor moves that set it up. */
export const viewBefore = (
  { isMinor }: { isMinor(move: AnyMove): boolean },
  { opening, steps }: Played,
  position: number,
) => steps.slice(0, position).findLast(({ move }) => !isMinor(move))?.after ?? opening;

/** Equal top scores share the win. */
export const winnersOf = (players: GameView['players']) =>
  indexesOfHighest(players.map(({ score }) => score));

export function outcome(players: GameView['players']): string {
  const winners = winnersOf(players).map((seat) => at(players, seat));
  const verb = winners.length > 1 ? 'share the win' : 'wins';
  return `${listed(winners.map(({ name }) => name))} ${verb} with ${plural(at(winners, 0).score, 'point')}!`;
}
