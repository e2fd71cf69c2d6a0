import { at } from '../../../base/arrays';
import { percent, plural } from '../../../base/words';
import type { GameScreens } from '../../panels/game-screen';
import { shareBelow, solitaireAverage } from '../coach/best-play';
import type { DiceMove } from '../moves';
import { BONUS_PHASE, BONUS_TARGET, firstFiveSum } from '../scorecard';
import { isSolitaire } from '../state';
import type { DiceView } from '../view';
import { drawChoice } from './choice-art';
import { DiceScreen } from './dice-screen';
import { DICE_HELP } from './help';
import { DICE_KEYS } from './keys';
import { diceLessonStep } from './lesson';
import { WideScorecard } from './scorecard';
import { turnNews } from './turn-text';

/** A bonus that was missed by more points than this is not mentioned in the result. */
const NEAR_MISS = 10;

function comparison(score: number): string {
  const share = percent(shareBelow(score));
  return `Best play averages ${solitaireAverage().toFixed(0)}, and scores less than this in ${share} of its games.`;
}

export function diceHighlights(view: DiceView, seats: readonly number[]): string[] {
  const { players, turns } = view;
  if (turns.length === 0) return [];
  const nearMisses = seats
    .map((seat) => at(players, seat))
    .filter(({ scores }) => scores.length >= BONUS_PHASE)
    .map((player) => ({ name: player.name, short: BONUS_TARGET - firstFiveSum(player) }))
    .filter(({ short }) => short > 0 && short <= NEAR_MISS)
    .map(({ name, short }) => `${name} missed the five-phase bonus by ${plural(short, 'point')}.`);
  const best = turns.reduce((held, next) => (next.score > held.score ? next : held));
  return [
    ...(isSolitaire(view) && !at(players, 0).left ? [comparison(at(players, 0).score)] : []),
    `Best turn: ${at(players, best.seat).name}, ${best.score} in phase ${best.phase}.`,
    ...nearMisses,
    `Last turn: ${turnNews(view, at(turns, turns.length - 1)).replace(/!?$/, '.')}`,
  ];
}

export const diceScreens: GameScreens<DiceMove, DiceView> = {
  help: DICE_HELP,
  keys: DICE_KEYS,
  Play: DiceScreen,
  Recap: WideScorecard,
  highlights: diceHighlights,
  comparison,
  drawChoice,
  lessonStep: diceLessonStep,
};

export { padScreens } from './pad/pad-screen';
