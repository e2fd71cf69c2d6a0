import type { Ending } from '../moves';
import type { DiceView } from '../view';

export type SeatStanding = {
  /** One past the last, for a player who has finished. */
  readonly phase: number;
  /** With any bonus so far. */
  readonly total: number;
  /** Whether they will take no further turn. */
  readonly isOut: boolean;
  /** Whether they can still earn the first-finish bonus. */
  readonly isContender: boolean;
};

/** All that the rest of a game depends on, between two turns. */
export type Standing = {
  readonly seats: readonly SeatStanding[];
  readonly ending: Ending;
  /** Who opens each round, and who is to move now. */
  readonly starter: number;
  readonly toMove: number;
};

export const standingOf = ({
  players,
  options,
  starter,
  toMove = starter,
  out,
  contenders,
}: DiceView): Standing => ({
  seats: players.map(({ scores, score }, seat) => ({
    phase: scores.length + 1,
    total: score,
    isOut: out.includes(seat),
    isContender: contenders.includes(seat),
  })),
  ending: options.ending,
  starter,
  toMove,
});
