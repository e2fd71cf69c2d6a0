import type { GameScreens } from '../../panels/game-screen';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';
import { DiceScreen } from './dice-screen';
import { DICE_KEYS } from './keys';
import { DICE_RULES } from './rules';

export const diceScreens: GameScreens<DiceMove, DiceView> = {
  rules: DICE_RULES,
  keys: DICE_KEYS,
  Play: DiceScreen,
};
