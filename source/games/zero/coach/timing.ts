import { at } from '../../arrays';
import type { Space } from '../board';
import { PICKS_A_TURN } from '../bonus';
import { MOST_SPACES } from '../specials/special';
import type { ZeroView } from '../view';
import { type Aimed, bestAims, bestOf } from './aims';
import { certainly, expectedOf, meanOf, sumOf, zeros } from './chances';
import type { Estimates, Means } from './estimates';
import { turnChances } from './picks';
import { type Haul, winChances } from './race';

/** The chance to win for the player to move, with the special played at once, and with it kept for the next turn. */
export type Timing = { readonly now?: number; readonly later: number };

type Findings = {
  readonly estimates: Estimates;
  readonly means: Means;
  /** The free spaces, highest estimate first. */
  readonly ranked: readonly Space[];
  readonly best: Aimed;
};

/** The spread of a special's spaces, moved to the points that are expected of it. */
function haulOf({ spaces, points }: Aimed, estimates: Estimates): Haul {
  const taken = spaces.length > 0 ? spaces : [...estimates.keys()].slice(0, MOST_SPACES);
  const chances = sumOf(taken.map((space) => estimates.get(space) ?? []));
  const shift = Math.round(points - meanOf(chances));
  const moved = zeros(chances.length + Math.max(0, shift));
  chances.forEach((chance, total) => {
    const to = Math.max(0, total + shift);
    moved[to] = at(moved, to) + chance;
  });
  return { points: moved, spaces: taken.length };
}

function bestBeside(played: Aimed, means: Means): Aimed {
  const rest = means.map((mean, space) => (played.spaces.includes(space) ? 0 : mean));
  return rest.some(Boolean) ? bestOf(bestAims(rest)) : played;
}

/**
 * Plays the rest of the game out in figures. Every ordinary turn is taken to be as good as this one, and the
 * rivals to play their specials at once. The first special gets the best aim, and later ones the best beside it.
 */
export function timingOf(view: ZeroView, { estimates, means, ranked, best }: Findings) {
  const { toMove, players, picks, canUseSpecial } = view;
  const top = ranked.slice(0, PICKS_A_TURN).map((space) => estimates.get(space) ?? []);
  const ordinary = { points: turnChances(top), spaces: PICKS_A_TURN };
  const toPick = PICKS_A_TURN - picks.length;
  const current = { points: turnChances([...picks.map(certainly), ...top.slice(0, toPick)]), spaces: toPick };
  const aims = players.some(({ special }) => !special) ? [best, bestBeside(best, means)] : [];
  const specials = aims.map((aimed) => haulOf(aimed, estimates));

  const withSpecialAfter = (wait: number) => {
    let played = 0;
    return winChances(view, (seat, turnsTaken) => {
      const isDue = !at(players, seat).special && turnsTaken === (seat === toMove ? wait : 0);
      if (isDue) return at(specials, Math.min(1, played++));
      return seat === toMove && turnsTaken === 0 ? current : ordinary;
    });
  };
  const byPoints = withSpecialAfter(1);
  const timing: Timing = {
    ...(canUseSpecial && { now: expectedOf(at(specials, 0).points, withSpecialAfter(0)) }),
    later: expectedOf(current.points, byPoints),
  };
  return { timing, byPoints };
}
