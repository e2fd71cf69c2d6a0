// Leaving a game before its end, which is the same in every game. A game's statechart takes it in any state.

import { at } from '../base/arrays';
import { type AnyMove, type GameView, LEFT_WORDS, type Left, type LogEntry } from './view';

/** A player resigns, and the others play on. Or they have stayed away so long that the others end the game. */
export type Leaving = { readonly type: 'resign' | 'lapse'; readonly seat: number };

type Departure = { readonly type: Left; readonly seat: number };

type Player = Pick<GameView['players'][number], 'name' | 'cpu' | 'left'>;

export const isLeaving = (move: AnyMove): move is Leaving => move.type === 'resign' || move.type === 'lapse';

/** A seat that only keeps the score is no player, and so never leaves. */
export const hasLeft = ({ players, keeperSeat }: GameView, seat: number) =>
  seat !== keeperSeat && players[seat]?.left !== undefined;

export const withLeft = <Own extends Player>(
  players: readonly Own[],
  { type, seat }: Departure,
): readonly Own[] => players.with(seat, { ...at(players, seat), left: type });

/** Whether it leaves nobody to play against, or nobody but CPUs. */
export function endsGame(players: readonly Player[], leaving: Leaving): boolean {
  const staying = withLeft(players, leaving).filter(({ left }) => !left);
  return leaving.type === 'lapse' || staying.length < 2 || staying.every(({ cpu }) => cpu);
}

export const leavingNews = (players: readonly Player[], { type, seat }: Departure): LogEntry => ({
  text: `${at(players, seat).name} ${LEFT_WORDS[type]}`,
  tone: 'bad',
});
