import { useCallback } from 'react';
import { gameNamed } from '../games/registry';
import { lastView } from '../games/steps';
import { useAnswer } from '../kit/use-answer';
import type { GameReview, PastGame, Replay } from '../rooms/service';

/** A past game's moves, and its review as that is being worked out. */
export type LookBack = { readonly replay: Replay; readonly review?: Promise<GameReview> };

/** Asks for both at once: at a table, a rematch may begin while they are being looked at. */
export async function lookBack(game: PastGame): Promise<LookBack> {
  const replay = await game.replay();
  const hasReview = gameNamed(replay.game).coach !== undefined && lastView(replay).toMove === undefined;
  return { replay, review: hasReview ? game.review() : undefined };
}

export const useReview = ({ review }: LookBack) => useAnswer(useCallback(async () => review, [review]));
