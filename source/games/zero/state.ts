import type { Deal, Left, LogEntry } from '../view';
import { Board } from './board';
import type { Bonus } from './bonus';
import type { ZeroOptions } from './moves';
import { variantOf } from './options';
import type { SpecialName } from './specials/registry';

export type ZeroPlayer = {
  readonly name: string;
  readonly cpu?: string;
  readonly score: number;
  readonly left?: Left;
  /** The special that they have spent. */
  readonly special?: SpecialName;
};

/** A turn that has been scored. */
export type Turn = {
  readonly seat: number;
  readonly numbers: readonly number[];
  readonly points: number;
  readonly bonus?: Bonus;
  readonly special?: SpecialName;
};

/** The context of the Zero to 100 statechart. */
export type ZeroState = {
  readonly seed: string;
  readonly board: Board;
  /** Whether the round is played to its end once someone has reached the target. */
  readonly finishesRound: boolean;
  readonly variant?: string;
  readonly target?: number;
  readonly players: readonly ZeroPlayer[];
  readonly starter: number;
  readonly seat: number;
  readonly round: number;
  readonly turn: number;
  /** The numbers picked so far this turn, in order. */
  readonly picks: readonly number[];
  readonly turns: readonly Turn[];
  readonly race: readonly (readonly number[])[];
  readonly log: readonly LogEntry[];
};

export function openingState({ seats, options, seed }: Deal<ZeroOptions>): ZeroState {
  const starter = options.starter % seats.length;
  return {
    seed,
    board: new Board(options.numbers, options.clues !== undefined),
    finishesRound: options.ending === 'round',
    variant: variantOf(options),
    target: options.target,
    players: seats.map(({ name, cpu }) => ({ name, cpu, score: 0 })),
    starter,
    seat: starter,
    round: 0,
    turn: 0,
    picks: [],
    turns: [],
    race: [],
    log: [],
  };
}
