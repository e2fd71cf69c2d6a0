import { oneOf } from '../base/words';
import { dice } from './dice/game';
import type { Game } from './game';
import { zero } from './zero/game';

export const GAMES = { dice, zero } as const;

export type GameId = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

export const allGames: readonly Game[] = Object.values(GAMES);

export const gameNamed = (id: string): Game => GAMES[oneOf('The game', id, GAME_IDS)];

/** A game's id, and which of its variants is meant, if any. */
export type Kind = { readonly game: string; readonly variant?: string };

export const variantNamed = ({ game, variant }: Kind) =>
  variant === undefined ? undefined : gameNamed(game).variants?.[variant];

export const titleOf = (kind: Kind) => (variantNamed(kind) ?? gameNamed(kind.game)).title;

export const savedTitleOf = (saved: Kind & { readonly daily?: string }) =>
  saved.daily ? 'Daily game' : titleOf(saved);

/** Games with the same key have scores that compare. */
export const keyOf = ({ game, variant }: Kind) => (variant === undefined ? game : `${game}/${variant}`);
