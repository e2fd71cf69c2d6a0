import { diceScreens, padScreens } from '../../games/dice/panels/screens';
import type { GameScreens } from '../../games/panels/game-screen';
import type { GameId } from '../../games/registry';
import { zeroScreens } from '../../games/zero/panels/screens';

const SCREENS: Record<GameId, GameScreens> = { dice: diceScreens, zero: zeroScreens, pad: padScreens };

export const screensOf = (game: string) => SCREENS[game as GameId];
