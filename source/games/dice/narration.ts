import { sum } from '../../base/arrays';
import { plural } from '../../base/words';
import { LEFT_WORDS, type LogEntry } from '../view';
import { type Die, diceText } from './die';
import type { Ending } from './moves';
import { bestScore, phaseNumbered } from './phases';
import { type DicePlayer, fivePhaseBonus, hasFinished, phaseOf } from './scorecard';

export const AFTER_FIRST_FINISH: Record<Ending, string> = {
  'final-turn': 'Everyone else gets one last turn',
  streak: 'The others play on until they miss',
  everyone: 'Play goes on until all have finished',
};

export function rollNews(player: DicePlayer, kept: readonly Die[], rolled: readonly Die[]): LogEntry[] {
  const line = (verb: string, dice: readonly Die[]): LogEntry[] =>
    dice.length > 0
      ? [{ text: `${player.name} ${verb} ${diceText(dice, phaseOf(player))}`, tone: 'muted' }]
      : [];
  return [...line('kept', kept), ...line('rolled', rolled)];
}

export function scoreNews(before: DicePlayer, after: DicePlayer): LogEntry[] {
  const phase = phaseOf(before);
  const score = after.scores[phase - 1];
  if (score === undefined) return [{ text: `${after.name} missed phase ${phase}`, tone: 'bad' }];
  const fivePhases = fivePhaseBonus(after) - fivePhaseBonus(before);
  return [
    `${after.name} made phase ${phase} for ${score}`,
    ...(score === bestScore(phase) ? [`That is the top score for phase ${phase}`] : []),
    ...(fivePhases > 0 ? [`Five-phase bonus: +${fivePhases}`] : []),
    ...(after.finishBonus > 0 ? [`First-finish bonus: +${after.finishBonus}`] : []),
  ].map((text) => ({ text, tone: 'good' }));
}

export const penaltyNews = ({ misses, penalty }: DicePlayer): LogEntry[] =>
  penalty > 0 ? [{ text: `${plural(sum(misses), 'miss', 'misses')}: -${penalty}`, tone: 'bad' }] : [];

export const progressOf = (player: DicePlayer) =>
  player.left
    ? LEFT_WORDS[player.left]
    : hasFinished(player)
      ? 'finished'
      : `phase ${phaseOf(player)}: ${phaseNumbered(phaseOf(player)).description}`;
