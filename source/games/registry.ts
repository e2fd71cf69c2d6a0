import { oneOf } from '../base/words';
import { dice } from './dice/game';
import type { Game } from './game';
import { zero } from './zero/game';

export const GAMES = { dice, zero } as const;

export type GameId = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

export const allGames: readonly Game[] = Object.values(GAMES);

export const gameNamed = (id: string): Game => GAMES[oneOf('The game', id, GAME_IDS)];
