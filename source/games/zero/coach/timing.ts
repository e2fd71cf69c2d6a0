import { at } from '../../../base/arrays';
import type { BoardView, Space } from '../board';
import { PICKS_A_TURN } from '../bonus';
import { MOST_SPACES } from '../specials/special';
import type { ZeroView } from '../view';
import { type Aimed, bestAims, bestOf, reachIn, reachOn } from './aims';
import { certainly, expectedOf, meanOf, sumOf, zeros } from './chances';
import type { Estimates, Means } from './estimates';
import { turnChances } from './picks';
import { type Haul, NEGLIGIBLE, winChances } from './race';

/** The chance to win for the player to move, with the special played at once, and with it kept for the next turn. */
export type Timing = { readonly now?: number; readonly later: number };

type Findings = {
  readonly estimates: Estimates;
  readonly means: Means;
  /** The free spaces, highest estimate first. */
  readonly ranked: readonly Space[];
  readonly best: Aimed;
};

/** The spread of a special's spaces, moved to the points that are expected of it, and held within the clues. */
function haulsOn(board: BoardView, estimates: Estimates, reachOf: ReturnType<typeof reachOn>) {
  return ({ spaces, points }: Aimed): Haul => {
    const isAimed = spaces.length > 0;
    const taken = isAimed ? spaces : [...estimates.keys()].slice(0, MOST_SPACES);
    const { least, most } = isAimed ? reachOf(spaces) : reachIn(board, board.left, board.sum, taken.length);
    const chances = sumOf(taken.map((space) => estimates.get(space) ?? []));
    const shift = Math.round(points - meanOf(chances));
    const moved = zeros(most + 1);
    chances.forEach((chance, total) => {
      const to = Math.min(most, Math.max(least, total + shift));
      moved[to] = at(moved, to) + chance;
    });
    return { points: moved, spaces: taken.length };
  };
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
  const reachOf = reachOn(view.board);
  const haulOf = haulsOn(view.board, estimates, reachOf);
  const specials = aims.map(haulOf);

  /** For each number of points of this turn. Without a special now, the player's own is due next turn. */
  const chancesWith = (special?: Haul) => {
    let played = special ? 1 : 0;
    return winChances(view, (seat, turnsTaken) => {
      if (seat === toMove && turnsTaken === 0) return special ?? current;
      const isDue =
        !at(players, seat).special && (seat === toMove ? !special && turnsTaken === 1 : turnsTaken === 0);
      return isDue ? at(specials, Math.min(1, played++)) : ordinary;
    });
  };
  const chanceWith = (aimed: Aimed) => {
    const haul = haulOf(aimed);
    return expectedOf(haul.points, chancesWith(haul));
  };
  const byPoints = chancesWith();
  const timing: Timing = {
    ...(canUseSpecial && { now: chanceWith(best) }),
    later: expectedOf(current.points, byPoints),
  };
  // The richest aim may be a line whose clue falls short, where a poorer one leaves room for luck.
  const aimsThatMayWin = () => {
    const needed = chancesWith(haulOf(best)).findIndex((chance) => chance >= NEGLIGIBLE);
    const { max } = view.board;
    return bestAims(means, (spaces) => spaces.length * max >= needed && reachOf(spaces).most >= needed);
  };
  return { timing, byPoints, chanceWith, aimsThatMayWin };
}
