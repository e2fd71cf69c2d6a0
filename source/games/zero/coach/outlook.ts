import { pointOf, type Space } from '../board';
import type { ZeroMove } from '../moves';
import type { ZeroView } from '../view';
import { type Aimed, bestAims, bestOf, NOISE } from './aims';
import { estimate, highestFirst, type Means, meansOf } from './estimates';
import { planPicks } from './picks';
import { type Timing, timingOf } from './timing';

/** All that the coach and the expert make of a position. It is plain JSON. */
export type Outlook = {
  readonly move: ZeroMove;
  readonly means: Means;
  /** The best next pick, with the points to expect of the whole turn. */
  readonly pick: { readonly space: Space; readonly points: number };
  /** Each special at its best aim, while one can be played. */
  readonly specials: readonly Aimed[];
  readonly timing: Timing;
};

/** The move that brings fewer points is chosen only for a gain in the chance to win that is larger than this. */
const WORTH_WAITING = 0.01;

/** Picks are planned for the win. Points decide only where they hardly change its chance. */
const POINTS_FOR_A_WIN = 1000;

export function analyze(view: ZeroView) {
  const { board, picks, canUseSpecial } = view;
  const estimates = estimate(board);
  const means = meansOf(board, estimates);
  const ranked = highestFirst(means);
  const specials = bestAims(means);
  const best = bestOf(specials);
  const { timing, byPoints } = timingOf(view, { estimates, means, ranked, best });
  const worthOf = (points: number) => points + POINTS_FOR_A_WIN * (byPoints[points] ?? 0);
  const space = planPicks(estimates, ranked, picks, worthOf).bestSpace();
  const pointsFrom = planPicks(estimates, ranked, picks).worthFrom;
  const pick = { space, points: pointsFrom(space) };
  const { now = -1, later } = timing;
  const isSpecial = now > later + (best.points > pick.points + NOISE ? -WORTH_WAITING : WORTH_WAITING);
  const move: ZeroMove = isSpecial
    ? { type: 'special', special: best.special, aim: [...best.aim] }
    : { type: 'pick', at: pointOf(board.size, pick.space) };
  const outlook: Outlook = { move, means, pick, specials: canUseSpecial ? specials : [], timing };
  return { outlook, pointsFrom };
}

export const outlookOf = (view: ZeroView) => analyze(view).outlook;
