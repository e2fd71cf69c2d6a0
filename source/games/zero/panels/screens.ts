import type { GameScreens } from '../../panels/game-screen';
import type { ZeroMove } from '../moves';
import type { ZeroView } from '../view';
import { ZERO_KEYS } from './keys';
import { ZERO_RULES } from './rules';
import { ZeroScreen } from './zero-screen';

export const zeroScreens: GameScreens<ZeroMove, ZeroView> = {
  rules: ZERO_RULES,
  keys: ZERO_KEYS,
  Play: ZeroScreen,
};
