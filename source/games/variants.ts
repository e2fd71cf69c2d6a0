import { gameNamed } from './registry';

/** A game's id, and which of its variants and what target are meant, if not the usual ones. */
export type Kind = { readonly game: string; readonly variant?: string; readonly target?: number };

export const variantNamed = ({ game, variant }: Kind) =>
  variant === undefined ? undefined : gameNamed(game).variants?.[variant];

export function titleOf(kind: Kind): string {
  const { title, shortTitle = title.split(' ')[0] } = { ...gameNamed(kind.game), ...variantNamed(kind) };
  return kind.target === undefined ? title : `${shortTitle} to ${kind.target}`;
}

export const savedTitleOf = (saved: Kind & { readonly daily?: string }) =>
  saved.daily ? 'Daily game' : titleOf(saved);

/** Games with the same key have scores that compare. */
export const keyOf = ({ game, variant, target }: Kind) => [game, variant, target].filter(Boolean).join('/');
