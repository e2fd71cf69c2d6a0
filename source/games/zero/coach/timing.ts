import { at, range, sum } from '../../../base/arrays';
import type { BoardView, Space } from '../board';
import { PICKS_A_TURN, targetOf } from '../bonus';
import { MOST_SPACES } from '../specials/special';
import type { ZeroView } from '../view';
import { type Aimed, bestAims, bestOf, reachIn, reachOn } from './aims';
import { added, type Chances, certainly, expectedOf, meanOf, sumOf, zeros } from './chances';
import type { Estimates, Means } from './estimates';
import { turnChances } from './picks';

/** What a turn may bring, and how many spaces it uses up. */
type TurnResult = { readonly points: Chances; readonly spaces: number };

/** A later turn of the player's own, or a moment at which the game may end. */
type LaterEvent =
  { readonly points: Chances } | { readonly rivals: readonly Chances[]; readonly isLast: boolean };

export const NEGLIGIBLE = 1e-5;
export const SLIM = NEGLIGIBLE / 10;
/** No turn brings 100, so no score gets further. */
const scoresIn = (view: ZeroView) => range(targetOf(view) + 100);

/** Each rival's score is followed by itself, less the cases in which it would have ended the game. */
function eventsAhead(
  view: ZeroView,
  resultOf: (seat: number, turnsTaken: number) => TurnResult,
): LaterEvent[] {
  const { players, toMove = 0, starter, finishesRound } = view;
  const events: LaterEvent[] = [];
  let scores = players.map(({ score }) => certainly(score));
  let { left } = view.board;
  const rivals = () => scores.filter((_, seat) => seat !== toMove);
  for (let turn = 0; left > 0 && rivals().every((chances) => sum(chances) > NEGLIGIBLE); turn++) {
    const seat = (toMove + turn) % players.length;
    const { points, spaces } = resultOf(seat, Math.floor(turn / players.length));
    if (seat !== toMove) scores = scores.with(seat, added(at(scores, seat), points));
    else if (turn > 0) events.push({ points });
    left -= spaces;
    if (left > 0 && finishesRound && (seat + 1) % players.length !== starter) continue;
    events.push({ rivals: rivals(), isLast: left <= 0 });
    scores = scores.map((chances) => chances.slice(0, targetOf(view)));
  }
  return events;
}

/** For each score, the chance that it beats all of these. A tie counts as half. */
function chancesToBeat(scores: readonly number[], rivals: readonly Chances[]): number[] {
  const beaten = scores.map(() => 1);
  for (const rival of rivals) {
    let below = 0;
    for (const score of scores) {
      beaten[score] = at(beaten, score) * (below + (rival[score] ?? 0) / 2);
      below += rival[score] ?? 0;
    }
  }
  return beaten;
}

/** Whether the rules leave the player to move no further turn, once this one has taken so many spaces. */
function isLastTurn(view: ZeroView, spaces: number): boolean {
  const { players, toMove, finishesRound, board } = view;
  const rivals = players.filter((_, seat) => seat !== toMove);
  // A special may take a single space.
  const fewestTaken = sum(rivals.map(({ special }) => (special ? PICKS_A_TURN : 1)));
  return (
    board.left - spaces <= fewestTaken ||
    (finishesRound && rivals.some(({ score }) => score >= targetOf(view)))
  );
}

/**
 * The chance that the player to move wins, for each number of points that this turn may bring. Every later
 * turn brings what `resultOf` says. It is worked out backward from the end of the game.
 */
function winChances(view: ZeroView, resultOf: (seat: number, turnsTaken: number) => TurnResult): number[] {
  const [scores, target] = [scoresIn(view), targetOf(view)];
  let byScore = scores.map(() => 0);
  for (const event of eventsAhead(view, resultOf).reverse()) {
    const after = byScore;
    byScore =
      'points' in event
        ? scores.map((score) => (score < target ? expectedOf(event.points, after, score) : 0))
        : chancesToBeat(scores, event.rivals).map((chance, score) =>
            event.isLast || score >= target ? chance : at(after, score),
          );
  }
  const { players, toMove = 0 } = view;
  const lead = Math.max(...players.map(({ score }) => score));
  const isLast = isLastTurn(view, resultOf(toMove, 0).spaces);
  // Later turns are only guessed at, so a score that the rules do not rule out keeps a slim chance.
  return byScore
    .map((chance, score) =>
      isLast && score < lead ? 0 : Math.max(chance, (SLIM * (score + 1)) / scores.length),
    )
    .slice(at(players, toMove).score);
}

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
function specialResultsOn(board: BoardView, estimates: Estimates, reachOf: ReturnType<typeof reachOn>) {
  return ({ spaces, points }: Aimed): TurnResult => {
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
  const resultOf = specialResultsOn(view.board, estimates, reachOf);
  const specials = aims.map(resultOf);

  /** The chance to win for each score of this turn. A special that is not played now is played next turn. */
  const chancesWith = (special?: TurnResult) => {
    let played = special ? 1 : 0;
    return winChances(view, (seat, turnsTaken) => {
      if (seat === toMove && turnsTaken === 0) return special ?? current;
      const isDue =
        !at(players, seat).special && (seat === toMove ? !special && turnsTaken === 1 : turnsTaken === 0);
      return isDue ? at(specials, Math.min(1, played++)) : ordinary;
    });
  };
  const chanceWith = (aimed: Aimed) => {
    const result = resultOf(aimed);
    return expectedOf(result.points, chancesWith(result));
  };
  const byPoints = chancesWith();
  const timing: Timing = {
    ...(canUseSpecial && { now: chanceWith(best) }),
    later: expectedOf(current.points, byPoints),
  };
  // The richest aim may be a line whose clue falls short, where a poorer one leaves room for luck.
  const aimsThatMayWin = () => {
    const needed = chancesWith(resultOf(best)).findIndex((chance) => chance >= NEGLIGIBLE);
    const { max } = view.board;
    return bestAims(means, (spaces) => spaces.length * max >= needed && reachOf(spaces).most >= needed);
  };
  return { timing, byPoints, chanceWith, aimsThatMayWin };
}
