import type { GameScreens } from '../../panels/game-screen';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';
import { DiceScreen } from './dice-screen';
import { DICE_HELP } from './help';
import { diceHighlights } from './highlights';
import { DICE_KEYS, QUESTION_KEYS } from './keys';
import { diceLessonStep } from './lesson';
import { WideScorecard } from './wide-scorecard';

export const diceScreens: GameScreens<DiceMove, DiceView> = {
  help: DICE_HELP,
  keys: [...DICE_KEYS, ...QUESTION_KEYS],
  Play: DiceScreen,
  Recap: WideScorecard,
  highlights: diceHighlights,
  lessonStep: diceLessonStep,
};
