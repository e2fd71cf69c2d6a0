import type { Source } from '../../base/changes';
import { ignoreRefusal } from '../../base/refusal';
import type { GameReview, PastGame, Replay } from '../../service/contract';
import { useStateOf } from '../shell/use-service';

/** A past game's moves, and its review as that is being worked out. */
export type LookBack = { readonly replay: Replay; readonly review?: Source<GameReview | undefined> };

const NO_REVIEW: Source<undefined> = { state: () => undefined, subscribe: () => () => {} };

/** Asks for both at once: at a table, a rematch may begin while they are being looked at. */
export async function lookBack(game: PastGame): Promise<LookBack> {
  const [replay, review] = await Promise.all([game.replay(), game.review().catch(ignoreRefusal)]);
  return { replay, review };
}

export const useReview = ({ review = NO_REVIEW }: Pick<LookBack, 'review'>) => useStateOf(review);
