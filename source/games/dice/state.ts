import { at, GrowingList, range } from '../../base/arrays';
import type { Deal, LogEntry } from '../view';
import { type Die, ROLLS_A_TURN } from './die';
import type { DiceOptions } from './moves';
import { LAST_PHASE } from './phases';
import { type DicePlayer, hasFinished, newPlayer, phaseOf } from './scorecard';

/** A turn that has been scored. */
export type Turn = {
  readonly seat: number;
  readonly phase: number;
  readonly made: boolean;
  readonly score: number;
  readonly bonus: number;
};

/** The context of the dice statechart. */
export type DiceState = {
  readonly seed: string;
  /** How many rolls have been drawn, which names the stream of the next. */
  readonly draws: number;
  readonly options: DiceOptions;
  readonly players: readonly DicePlayer[];
  /** The seats still in the roll-off. The last one left starts every round. */
  readonly starters: readonly number[];
  /** Each player's latest roll-off die. */
  readonly rollOff: readonly Die[];
  readonly seat: number;
  readonly round: number;
  readonly turn: number;
  readonly rollsLeft: number;
  /** The dice stay on the table after a turn, until the next player rolls. */
  readonly dice: readonly Die[];
  readonly kept: readonly number[];
  readonly turns: GrowingList<Turn>;
  /** The seats that will take no further turn. */
  readonly out: readonly number[];
  /** The seats that can still earn the first-finish bonus. */
  readonly contenders: readonly number[];
  readonly race: GrowingList<readonly number[]>;
  readonly log: GrowingList<LogEntry>;
  /** How things stood before the latest score, while that can be taken back. */
  readonly beforeScore?: DiceState;
};

export const openingState = ({ seats, options, seed }: Deal<DiceOptions>): DiceState => ({
  seed,
  draws: 0,
  options,
  players: seats.map(({ name, cpu }) => ({ ...newPlayer(name), cpu })),
  starters: options.isReal ? [0] : range(seats.length),
  rollOff: [],
  seat: 0,
  round: 0,
  turn: 0,
  rollsLeft: ROLLS_A_TURN,
  dice: [],
  kept: [],
  turns: new GrowingList(),
  out: [],
  contenders: range(seats.length),
  race: new GrowingList(),
  log: new GrowingList(),
});

export const playerToMove = (state: DiceState) => at(state.players, state.seat);

export const MAX_SEATS = 4;

export const isSolitaire = (state: { readonly players: readonly unknown[] }) => state.players.length === 1;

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
