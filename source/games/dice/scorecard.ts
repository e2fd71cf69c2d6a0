import { at, sum } from '../../base/arrays';
import type { Left } from '../view';
import { LAST_PHASE, PHASE_NUMBERS } from './phases';

export const BONUS = 40;
export const BONUS_PHASE = 5;
export const BONUS_TARGET = 221;
export const MISS_COST = 5;

export type DicePlayer = {
  readonly name: string;
  readonly cpu?: string;
  readonly left?: Left;
  /** The score of each phase made so far. */
  readonly scores: readonly number[];
  /** The misses at each of the ten phases. */
  readonly misses: readonly number[];
  readonly finishBonus: number;
  /** What a solitaire player paid for their misses, once the game has ended. */
  readonly penalty: number;
};

export const newPlayer = (name: string): DicePlayer => ({
  name,
  scores: [],
  misses: PHASE_NUMBERS.map(() => 0),
  finishBonus: 0,
  penalty: 0,
});

export const hasFinished = (player: DicePlayer) => player.scores.length === LAST_PHASE;

export const phaseOf = (player: DicePlayer) => Math.min(player.scores.length + 1, LAST_PHASE);

export const missesAt = (player: DicePlayer, phase: number) => at(player.misses, phase - 1);

export const firstFiveSum = (player: DicePlayer) => sum(player.scores.slice(0, BONUS_PHASE));

export const fivePhaseBonus = (player: DicePlayer) =>
  player.scores.length >= BONUS_PHASE && firstFiveSum(player) >= BONUS_TARGET ? BONUS : 0;

export const totalOf = (player: DicePlayer) =>
  sum(player.scores) + fivePhaseBonus(player) + player.finishBonus - player.penalty;

export function withPhaseMade(player: DicePlayer, score: number, isFirstOut: boolean): DicePlayer {
  const scored = { ...player, scores: [...player.scores, score] };
  return hasFinished(scored) && isFirstOut ? { ...scored, finishBonus: BONUS } : scored;
}

export function withMiss(player: DicePlayer): DicePlayer {
  const phase = phaseOf(player);
  return { ...player, misses: player.misses.with(phase - 1, missesAt(player, phase) + 1) };
}

export const withMissesPaid = (player: DicePlayer): DicePlayer => ({
  ...player,
  penalty: MISS_COST * sum(player.misses),
});

export const standings = (players: readonly DicePlayer[]) =>
  players.map((player) => ({ ...player, score: totalOf(player) }));
