import { type GameView, winnersOf } from '../view';
import type { BoardView } from './board';
import type { ZeroSnapshot } from './machine';
import type { Turn, ZeroPlayer } from './state';

export type ZeroView = Omit<GameView, 'players'> & {
  readonly players: readonly ZeroPlayer[];
  readonly board: BoardView;
  readonly picks: readonly number[];
  readonly turns: readonly Turn[];
  readonly canUseSpecial: boolean;
  /** Whether the round is played to its end once someone has reached the target. */
  readonly finishesRound: boolean;
  /** The seat that opens each round. */
  readonly starter: number;
  /** The whole board, once the game is over. */
  readonly uncovered?: readonly number[];
};

export function zeroView(snapshot: ZeroSnapshot): ZeroView {
  const { players, seat, round, turn, turns, race, log, board, picks, finishesRound, starter, variant } =
    snapshot.context;
  const isOver = snapshot.matches('gameOver');
  return {
    players,
    round,
    turn,
    turns,
    race,
    log,
    finishesRound,
    starter,
    variant,
    target: snapshot.context.target,
    board: board.view,
    toMove: isOver ? undefined : seat,
    winners: isOver ? winnersOf(players) : [],
    picks: isOver ? [] : picks,
    canUseSpecial: !isOver && snapshot.can({ type: 'special', special: 'scatter', aim: [] }),
    ...(isOver && { uncovered: board.uncover() }),
  };
}

export const playerToMove = ({ players, toMove }: ZeroView) =>
  toMove === undefined ? undefined : players[toMove];

/** The game as if those who have resigned had never sat at it. */
export function withoutLeavers(view: ZeroView): ZeroView {
  const players = view.players.filter(({ left }) => !left);
  const placeOf = (seat = 0) =>
    view.players.slice(0, seat).filter(({ left }) => !left).length % players.length;
  return { ...view, players, toMove: placeOf(view.toMove), starter: placeOf(view.starter) };
}

export const isDoubleOrSpecial = ({ bonus, special }: Turn) => bonus !== undefined || special !== undefined;
