import { at, range } from '../../base/arrays';
import { LAST_PHASE } from './phases';
import { hasFinished, phaseOf } from './scorecard';
import { type DiceState, isSolitaire, playerToMove } from './state';

const seatsInOrder = ({ players, starters }: DiceState) =>
  range(players.length, at(starters, 0)).map((seat) => seat % players.length);

const seatsAfter = (state: DiceState) => {
  const order = seatsInOrder(state);
  return order.slice(order.indexOf(state.seat) + 1);
};

export const firstSeatOfRound = (state: DiceState) =>
  seatsInOrder(state).find((seat) => !state.out.includes(seat));

export const nextSeatOfRound = (state: DiceState) =>
  seatsAfter(state).find((seat) => !state.out.includes(seat));

export const someoneHasFinished = (state: DiceState) => state.players.some(hasFinished);

/** Whether the player who has just scored is done with the game. */
export function isOutAfterTurn(state: DiceState, made: boolean): boolean {
  if (hasFinished(playerToMove(state))) return true;
  if (!someoneHasFinished(state)) return false;
  const { ending } = state.options;
  return ending === 'final-turn' || (ending === 'streak' && !made);
}

export const isOnStreak = (state: DiceState) =>
  state.options.ending === 'streak' && someoneHasFinished(state) && !state.out.includes(state.seat);

/** Who can still earn the first-finish bonus, now that the player to move has scored. */
export function contendersAfterTurn(state: DiceState, made: boolean): readonly number[] {
  const player = playerToMove(state);
  if (isSolitaire(state)) return !made && phaseOf(player) === LAST_PHASE ? [] : state.contenders;
  if (!someoneHasFinished(state)) return state.contenders;
  const isFirstOut = hasFinished(player) && state.players.filter(hasFinished).length === 1;
  return isFirstOut
    ? seatsAfter(state).filter((seat) => phaseOf(at(state.players, seat)) === LAST_PHASE)
    : state.contenders.filter((seat) => seat !== state.seat);
}
