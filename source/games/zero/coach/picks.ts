import { at, range } from '../../../base/arrays';
import { HIGHEST_NUMBER, type Space } from '../board';
import { PICKS_A_TURN, pointsOf } from '../bonus';
import { type Chances, zeros } from './chances';
import type { Estimates } from './estimates';

type PickPlan = {
  bestSpace(): Space;
  /** What to expect of the whole turn, if this free space is picked next. */
  worthFrom(space: Space): number;
};

type Ranked = { readonly space: Space; readonly worth: number };

/** A plan weighs so many of the highest estimates, and as many of the rest, since a fall needs a low number. */
const CANDIDATES = 12;

// A turn's numbers are kept as the digits of one number: 595 for 5, 9 and 5.
const withNumber = (digits: number, number: number) => 10 * digits + number;

const POINTS = range(10 ** PICKS_A_TURN).map((digits) => pointsOf([...String(digits)].map(Number)));

/**
 * Plans the rest of a turn for its double: each pick is chosen once the numbers before it are known.
 * `ranked` has the free spaces, highest estimate first.
 */
export function planPicks(
  estimates: Estimates,
  ranked: readonly Space[],
  picked: readonly number[],
  worthOf = (points: number) => points,
): PickPlan {
  const stride = Math.ceil(ranked.length / CANDIDATES);
  const candidates = ranked.filter(
    (_, rank) => rank < CANDIDATES || (ranked.length - 1 - rank) % stride === 0,
  );
  const length = Math.min(PICKS_A_TURN, picked.length + ranked.length);
  const worths = POINTS.map(worthOf);
  // Without this cache, a game between experts takes 40 times as long.
  const rankings = new Map<number, Ranked[]>();

  function picksAfter(digits: number): Ranked[] {
    const picks =
      rankings.get(digits) ??
      candidates
        .map((space) => ({ space, worth: worthWith(space, digits, []) }))
        .sort((one, other) => other.worth - one.worth);
    rankings.set(digits, picks);
    return picks;
  }

  function worthWith(space: Space, digits: number, used: readonly Space[]): number {
    const chances = estimates.get(space) ?? [];
    const isLast = withNumber(digits, 1) >= 10 ** (length - 1);
    const nowUsed = isLast ? used : [...used, space];
    let worth = 0;
    for (let number = 1; number < chances.length; number++) {
      const known = withNumber(digits, number);
      const next = isLast ? undefined : picksAfter(known).find((pick) => !nowUsed.includes(pick.space));
      worth += (chances[number] ?? 0) * (next ? worthWith(next.space, known, nowUsed) : (worths[known] ?? 0));
    }
    return worth;
  }

  const digits = picked.reduce(withNumber, 0);
  return {
    bestSpace: () => at(picksAfter(digits), 0).space,
    worthFrom: (space) => worthWith(space, digits, []),
  };
}

/** The points of a turn that takes these spaces in this order. */
export function turnChances(spaces: readonly Chances[]): Chances {
  const chances = zeros(2 * HIGHEST_NUMBER * PICKS_A_TURN + 1);
  const grow = (digits: number, count: number, chance: number) => {
    const next = spaces[count];
    if (!next) chances[at(POINTS, digits)] = at(chances, at(POINTS, digits)) + chance;
    else
      for (let number = 1; number < next.length; number++)
        grow(withNumber(digits, number), count + 1, chance * at(next, number));
  };
  grow(0, 0, 1);
  return chances;
}
