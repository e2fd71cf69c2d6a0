import { pointOf, type Space, spaceAt } from '../board';
import type { ZeroMove } from '../moves';
import { withoutLeavers, type ZeroView } from '../view';
import { type Aimed, aimedAt, bestAims, bestOf, everyAim, NOISE } from './aims';
import { estimate, highestFirst, type Means, meansOf } from './estimates';
import { canTellHopes, hopesOf } from './hopes';
import { canSearch, searchLastSpaces } from './last-spaces';
import { planPicks } from './picks';
import { NEGLIGIBLE, SLIM, type Timing, timingOf } from './timing';

/** All that the coach and the expert make of a position. It is plain JSON. */
export type ZeroAdvice = {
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

/** Where a poor turn loses the game, points decide only between equal chances. */
const POINTS_FOR_A_LAST_CHANCE = 1e9;

function findingsOf(view: ZeroView) {
  const estimates = estimate(view.board);
  const means = meansOf(view.board, estimates);
  const ranked = highestFirst(means);
  const specials = bestAims(means);
  const best = bestOf(specials);
  const planFor = (worthOf?: (points: number) => number) => planPicks(estimates, ranked, view.picks, worthOf);
  const race = timingOf(view, { estimates, means, ranked, best });
  return { means, ranked, specials, best, race, planFor, pointsFrom: planFor().worthFrom };
}

type Findings = ReturnType<typeof findingsOf>;

/** The best pick and the best aims, and the special to play now, if that is better. */
type Choice = Pick<ZeroAdvice, 'specials' | 'timing'> & { readonly space: Space; readonly special?: Aimed };

function chooseEarly({ specials, best, race, planFor, pointsFrom }: Findings): Choice {
  const { timing, byPoints } = race;
  const space = planFor((points) => points + POINTS_FOR_A_WIN * (byPoints[points] ?? 0)).bestSpace();
  const { now = -1, later } = timing;
  const isSpecial = now > later + (best.points > pointsFrom(space) + NOISE ? -WORTH_WAITING : WORTH_WAITING);
  return { space, specials, timing, special: isSpecial ? best : undefined };
}

const pickOf = ({ board }: ZeroView, space: Space): ZeroMove => ({
  type: 'pick',
  at: pointOf(board.size, space),
});

const specialOf = ({ special, aim }: Aimed): ZeroMove => ({ type: 'special', special, aim: [...aim] });

const worthOf = (points: number, chance = 0) => points + POINTS_FOR_A_LAST_CHANCE * chance;

/** The moves that are worth weighing where a turn can settle the game, and the chance to win that any move leaves. */
type Endgame = {
  readonly spaces: readonly Space[];
  /** The aims of each special. */
  readonly aims: readonly (readonly Aimed[])[];
  chanceOf(move: ZeroMove): number;
};

function endgameOf(
  view: ZeroView,
  { means, ranked, specials, race, planFor }: Findings,
): Endgame | undefined {
  const { board, canUseSpecial } = view;
  if (canSearch(board))
    return {
      spaces: ranked,
      aims: canUseSpecial ? everyAim(board, means) : [],
      chanceOf: searchLastSpaces(view),
    };
  const { byPoints, timing } = race;
  const estimated = () => {
    const plan = planFor((points) => byPoints[points] ?? 0);
    return (move: ZeroMove) =>
      move.type === 'pick'
        ? plan.worthFrom(spaceAt(board.size, move.at))
        : race.chanceWith(aimedAt(board, means, move.special, move.aim));
  };
  const mayWin = canTellHopes(board) && hopesOf(view);
  const likely = [
    ...ranked.map((space) => pickOf(view, space)),
    ...(canUseSpecial ? specials.map(specialOf) : []),
  ];
  if (mayWin && !likely.every(mayWin)) {
    const aims = canUseSpecial ? everyAim(board, means) : [];
    const chanceOf = estimated();
    // Where every move must lose, the points decide as usual.
    if (likely.some(mayWin) || aims.flat().map(specialOf).some(mayWin))
      return {
        spaces: ranked,
        aims,
        chanceOf: (move) => (mayWin(move) ? Math.max(chanceOf(move), SLIM) : 0),
      };
  }
  if (Math.min(byPoints[0] ?? 0, timing.now ?? 1) >= NEGLIGIBLE) return undefined;

  return {
    spaces: [planFor((points) => worthOf(points, byPoints[points])).bestSpace()],
    aims: canUseSpecial ? race.aimsThatMayWin().map((aimed) => [aimed]) : [],
    chanceOf: estimated(),
  };
}

function chooseToWin(view: ZeroView, { pointsFrom }: Findings, { spaces, aims, chanceOf }: Endgame): Choice {
  const weigh = <Option>(option: Option, move: ZeroMove, points: number) => {
    const chance = chanceOf(move);
    return { option, chance, points: worthOf(points, chance) };
  };
  const pick = bestOf(spaces.map((space) => weigh(space, pickOf(view, space), pointsFrom(space))));
  if (aims.length === 0) return { space: pick.option, specials: [], timing: { later: pick.chance } };
  const specials = aims.map((all) =>
    bestOf(all.map((aimed) => weigh(aimed, specialOf(aimed), aimed.points))),
  );
  const best = bestOf(specials);
  return {
    space: pick.option,
    // Without clues only one special is told, which has to be the one advised.
    specials: (view.board.clues ? specials : [best]).map(({ option }) => option),
    timing: { now: best.chance, later: pick.chance },
    special: best.points > pick.points + NOISE ? best.option : undefined,
  };
}

/** Finds the advice. Where this turn can settle the game, it also gives `chanceOf`, which alone ranks the moves. */
export function analyze(given: ZeroView) {
  const view = withoutLeavers(given);
  const findings = findingsOf(view);
  const { means, pointsFrom } = findings;
  const endgame = endgameOf(view, findings);
  const { space, specials, timing, special } = endgame
    ? chooseToWin(view, findings, endgame)
    : chooseEarly(findings);
  const move = special ? specialOf(special) : pickOf(view, space);
  const pick = { space, points: pointsFrom(space) };
  const outlook: ZeroAdvice = { move, means, pick, specials: view.canUseSpecial ? specials : [], timing };
  return { outlook, pointsFrom, chanceOf: endgame?.chanceOf };
}

export const outlookOf = (view: ZeroView) => analyze(view).outlook;
