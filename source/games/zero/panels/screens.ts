import type { GameScreens } from '../../panels/game-screen';
import type { ZeroMove } from '../moves';
import type { ZeroView } from '../view';
import { ZERO_HELP } from './help';
import { zeroHighlights } from './highlights';
import { ZERO_KEYS } from './keys';
import { zeroLessonStep } from './lesson';
import { TurnsPanel } from './turns-panel';
import { ZeroScreen } from './zero-screen';

export const zeroScreens: GameScreens<ZeroMove, ZeroView> = {
  help: ZERO_HELP,
  keys: ZERO_KEYS,
  Play: ZeroScreen,
  Recap: TurnsPanel,
  highlights: zeroHighlights,
  lessonStep: zeroLessonStep,
};
