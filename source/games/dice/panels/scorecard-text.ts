import { at, sum } from '../../../base/arrays';
import { percent, plural } from '../../../base/words';
import { shortName } from '../../../kit/paint/text';
import type { Theme } from '../../../kit/paint/theme';
import type { Size } from '../../../kit/window';
import { nameAndLevel } from '../../panels/players';
import { AFTER_FIRST_FINISH, progressOf } from '../narration';
import { PHASE_NUMBERS, phaseNumbered } from '../phases';
import { BONUS_PHASE, BONUS_TARGET, firstFiveSum, MISS_COST, phaseOf } from '../scorecard';
import { isSolitaire } from '../state';
import { type DiceView, playerInFocus } from '../view';

/** What is at stake for the player to move. */
export function stakes(view: DiceView): string {
  if (view.toMove === undefined) return '';
  if (view.isEnding) return `${AFTER_FIRST_FINISH[view.options.ending]}.`;
  const player = playerInFocus(view);
  const phase = phaseOf(player);
  const misses = isSolitaire(view) ? `Each miss costs ${MISS_COST} at the end.` : '';
  if (phase > BONUS_PHASE) return misses;
  const needed = BONUS_TARGET - firstFiveSum(player);
  const most = sum(PHASE_NUMBERS.slice(phase - 1, BONUS_PHASE).map((next) => phaseNumbered(next).bestScore));
  const bonus = isSolitaire(view) ? 'The bonus' : `${shortName(player.name, 8)}'s bonus`;
  if (needed > most) return `${bonus} is out of reach.`;
  const phases = phase === BONUS_PHASE ? 'phase 5' : `phases ${phase}-5`;
  return needed > 0 ? `${bonus} needs ${needed} from ${phases}.` : misses;
}

/** A phase's score, or dots where it is being tried. The score that has just been written stands out. */
export function phaseCell(view: DiceView, seat: number, phase: number, theme: Theme): string {
  const player = view.players[seat];
  const score = player?.scores[phase - 1];
  if (score === undefined)
    return player && phase === phaseOf(player)
      ? (seat === view.toMove ? theme.heading : theme.muted)('··')
      : '';
  const last = view.turns.at(-1);
  const isFresh = !view.isKeeping && last?.seat === seat && last.phase === phase;
  return (isFresh ? theme.fill.green : theme.plain)(String(score));
}

export type CardProps = {
  readonly view: DiceView;
  readonly winChances?: readonly number[];
  readonly size: Size;
};

export const spokenScores = ({ view: { players }, winChances }: CardProps) =>
  players.map(
    (player, seat) =>
      `${nameAndLevel(player)} has ${plural(player.score, 'point')}, ${progressOf(player)}${winChances ? `, ${percent(at(winChances, seat))} to win` : ''}`,
  );
