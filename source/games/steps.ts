import type { Game, GameView, Step } from './game';

type Played = { readonly opening: GameView; readonly steps: readonly Step[] };

export const lastView = ({ opening, steps }: Played) => steps.at(-1)?.after ?? opening;

/** The position as the player first faced a decision, before any minor moves that set it up. */
export const viewBefore = ({ isMinor }: Game, { opening, steps }: Played, position: number) =>
  steps.slice(0, position).findLast(({ move }) => !isMinor(move))?.after ?? opening;
