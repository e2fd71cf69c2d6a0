import { gameNamed } from './registry';

/** A game's id, and which of its variants is meant, if any. */
export type Kind = { readonly game: string; readonly variant?: string };

export const variantNamed = ({ game, variant }: Kind) =>
  variant === undefined ? undefined : gameNamed(game).variants?.[variant];

export const titleOf = (kind: Kind) => (variantNamed(kind) ?? gameNamed(kind.game)).title;

export const savedTitleOf = (saved: Kind & { readonly daily?: string }) =>
  saved.daily ? 'Daily game' : titleOf(saved);

/** Games with the same key have scores that compare. */
export const keyOf = ({ game, variant }: Kind) => (variant === undefined ? game : `${game}/${variant}`);
