// What every game shows of itself, and how it is told move by move.

import { at, indexesOfHighest } from '../base/arrays';
import { listed, plural } from '../base/words';

export type Seat = {
  readonly name: string;
  /** The kind of CPU that holds the seat. A person's seat has none. */
  readonly cpu?: string;
  /** On a host, who that person is: see match/holders.ts. */
  readonly holder?: string;
};

/** A line of a game's log. One that tells what a player did starts with their name. */
export type LogEntry = {
  readonly text: string;
  readonly tone?: 'heading' | 'good' | 'bad' | 'muted';
};

export type AnyMove = { readonly type: string };

export const TAKE_BACK = { type: 'takeBack' } as const;

/** How a player has left the game before its end. */
export type Left = keyof typeof LEFT_WORDS;

export const LEFT_WORDS = { resign: 'resigned', lapse: 'stayed away', early: 'left early' };

/** What every game shows of itself. A game's own view adds to this. It is plain JSON, and holds no secret. */
export type GameView = {
  readonly players: readonly {
    readonly name: string;
    readonly cpu?: string;
    readonly score: number;
    readonly left?: Left;
  }[];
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
  /** The score that it is played to, if that is not the usual one. */
  readonly target?: number;
  /** The seat that may now play `TAKE_BACK`, out of turn and after the end too. */
  readonly takeBackSeat?: number;
  /** The seat that keeps the score for the players, if one does. Every move is its own, after the end too. */
  readonly keeperSeat?: number;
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

/** Whether the next move undid this one. */
export const wasTakenBack = (steps: readonly Step[], index: number) =>
  steps[index + 1]?.move.type === TAKE_BACK.type;

type Played = { readonly opening: GameView; readonly steps: readonly Step[] };

export const lastView = ({ opening, steps }: Played) => steps.at(-1)?.after ?? opening;

/** The position as the player first faced a decision, before any minor moves that set it up. */
export const viewBefore = (
  { isMinor }: { isMinor(move: AnyMove): boolean },
  { opening, steps }: Played,
  position: number,
) => steps.slice(0, position).findLast(({ move }) => !isMinor(move))?.after ?? opening;

/** What the players are placed by. A game that was ended unfinished is not judged by its scores. */
export function meritsOf(players: GameView['players']): number[] {
  const isEnded = players.some(({ left }) => left === 'lapse');
  return players.map(({ score, left }) => (left ? -Infinity : isEnded ? 0 : score));
}

/** Each player's place, from 1. Equal scores share one. */
export const placesOf = (players: GameView['players']) =>
  meritsOf(players).map((own, _, all) => 1 + all.filter((merit) => merit > own).length);

/** Equal top scores share the win. Nobody wins a solitaire game that was given up. */
export const winnersOf = (players: GameView['players']) =>
  indexesOfHighest(meritsOf(players)).filter((seat) => !at(players, seat).left);

/** Whether the winners have won only because the others left. */
export const isWonByDefault = (players: GameView['players']) =>
  players.some(({ left }) => left === 'lapse') ||
  (players.some(({ left }) => left) && players.every(({ left, cpu }) => left ?? cpu)) ||
  (players.length > 1 && players.filter(({ left }) => !left).length === 1);

export function outcome(players: GameView['players']): string {
  const winners = winnersOf(players).map((seat) => at(players, seat));
  if (winners.length === 0) return `${at(players, 0).name} gave up.`;
  const win = `${listed(winners.map(({ name }) => name))} ${winners.length > 1 ? 'share the win' : 'wins'}`;
  if (!isWonByDefault(players)) return `${win} with ${plural(at(winners, 0).score, 'point')}!`;
  return `${win}: ${listed(players.flatMap(({ name, left }) => (left ? `${name} ${LEFT_WORDS[left]}` : [])))}.`;
}
