import { at } from '../../base/arrays';
import { type GameView, winnersOf } from '../view';
import type { DiceSnapshot } from './machine';
import { type DicePlayer, standings } from './scorecard';
import { type DiceState, someoneHasFinished, type Turn } from './state';

export type DiceView = Omit<GameView, 'players'> &
  Pick<DiceState, 'draws' | 'options' | 'rollOff' | 'rollsLeft' | 'dice' | 'kept' | 'contenders' | 'out'> & {
    readonly players: readonly (DicePlayer & { readonly score: number })[];
    readonly turns: readonly Turn[];
    /** Whether the dice on the table are the current turn's, and not left from the last. */
    readonly isKeeping: boolean;
    readonly isEnding: boolean;
    /** The seat that opens each round. */
    readonly starter: number;
  };

export function diceView(snapshot: DiceSnapshot): DiceView {
  const state = snapshot.context;
  const { race, log, turns } = state;
  const isOver = snapshot.matches('gameOver');
  const players = standings(state.players);
  return {
    players,
    toMove: isOver ? undefined : state.seat,
    round: state.round,
    turn: state.turn,
    winners: isOver ? winnersOf(players) : [],
    // A replay holds a view for each move, so these three become arrays only when they are read.
    get race() {
      return race.items;
    },
    get log() {
      return log.items;
    },
    get turns() {
      return turns.items;
    },
    takeBackSeat: state.beforeScore?.seat,
    draws: state.draws,
    options: state.options,
    rollOff: state.rollOff,
    rollsLeft: state.rollsLeft,
    dice: state.dice,
    kept: isOver ? [] : state.kept,
    contenders: state.contenders,
    out: state.out,
    starter: at(state.starters, 0),
    isKeeping: snapshot.matches('keeping'),
    isEnding: someoneHasFinished(state),
  };
}

/** The player to move, or at the end the one who moved last. */
const seatInFocus = (view: DiceView) => view.toMove ?? view.turns.at(-1)?.seat ?? 0;

export const playerInFocus = (view: DiceView) => at(view.players, seatInFocus(view));
