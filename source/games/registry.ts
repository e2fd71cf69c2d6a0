import { oneOf } from '../base/words';
import { dice } from './dice/game';
import { pad } from './dice/pad/game';
import type { Game } from './game';
import { zero } from './zero/game';

export const GAMES = { dice, zero, pad } as const;

export type GameId = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** The games that are played with Tenfold's own dice and boards. */
export const allGames = Object.values<Game>(GAMES).filter(({ isScorepad }) => !isScorepad);

export const gameNamed = (id: string): Game => GAMES[oneOf('The game', id, GAME_IDS)];
