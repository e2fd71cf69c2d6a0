import { at, sum } from '../../base/arrays';
import { LAST_PHASE, PHASE_NUMBERS } from './phases';

export const BONUS = 40;
export const BONUS_PHASE = 5;
export const BONUS_TARGET = 221;
export const MISS_COST = 5;

export type Player = {
  readonly name: string;
  readonly cpu?: string;
  /** The score of each phase made so far. */
  readonly scores: readonly number[];
  /** The misses at each of the ten phases. */
  readonly misses: readonly number[];
  readonly finishBonus: number;
  /** What a solitaire player paid for their misses, once the game has ended. */
  readonly penalty: number;
};

export const newPlayer = (name: string): Player => ({
  name,
  scores: [],
  misses: PHASE_NUMBERS.map(() => 0),
  finishBonus: 0,
  penalty: 0,
});

export const hasFinished = (player: Player) => player.scores.length === LAST_PHASE;

export const phaseOf = (player: Player) => Math.min(player.scores.length + 1, LAST_PHASE);

export const missesAt = (player: Player, phase: number) => at(player.misses, phase - 1);

export const firstFiveSum = (player: Player) => sum(player.scores.slice(0, BONUS_PHASE));

export const fivePhaseBonus = (player: Player) =>
  player.scores.length >= BONUS_PHASE && firstFiveSum(player) >= BONUS_TARGET ? BONUS : 0;

export const totalOf = (player: Player) =>
  sum(player.scores) + fivePhaseBonus(player) + player.finishBonus - player.penalty;

export function withPhaseMade(player: Player, score: number, isFirstOut: boolean): Player {
  const scored = { ...player, scores: [...player.scores, score] };
  return hasFinished(scored) && isFirstOut ? { ...scored, finishBonus: BONUS } : scored;
}

export function withMiss(player: Player): Player {
  const phase = phaseOf(player);
  return { ...player, misses: player.misses.with(phase - 1, missesAt(player, phase) + 1) };
}

export const withMissesPaid = (player: Player): Player => ({
  ...player,
  penalty: MISS_COST * sum(player.misses),
});

export const standings = (players: readonly Player[]) =>
  players.map((player) => ({ ...player, score: totalOf(player) }));
