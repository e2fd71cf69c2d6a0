import { at, range, sum } from '../../../base/arrays';
import { PICKS_A_TURN, TARGET } from '../bonus';
import type { ZeroView } from '../view';
import { added, type Chances, certainly, expectedOf } from './chances';

/** What a turn may bring, and how many spaces it uses up. */
export type Haul = { readonly points: Chances; readonly spaces: number };

/** A later turn of the player's own, or a moment at which the game may end. */
type Event = { readonly points: Chances } | { readonly rivals: readonly Chances[]; readonly isLast: boolean };

export const NEGLIGIBLE = 1e-5;
const SLIM = NEGLIGIBLE / 10;
/** No turn brings 100, so no score gets further. */
const SCORES = range(2 * TARGET);

/** Each rival's score is followed by itself, less the cases in which it would have ended the game. */
function eventsAhead(view: ZeroView, haulOf: (seat: number, turnsTaken: number) => Haul): Event[] {
  const { players, toMove = 0, starter, finishesRound } = view;
  const events: Event[] = [];
  let scores = players.map(({ score }) => certainly(score));
  let { left } = view.board;
  const rivals = () => scores.filter((_, seat) => seat !== toMove);
  for (let turn = 0; left > 0 && rivals().every((chances) => sum(chances) > NEGLIGIBLE); turn++) {
    const seat = (toMove + turn) % players.length;
    const { points, spaces } = haulOf(seat, Math.floor(turn / players.length));
    if (seat !== toMove) scores = scores.with(seat, added(at(scores, seat), points));
    else if (turn > 0) events.push({ points });
    left -= spaces;
    if (left > 0 && finishesRound && (seat + 1) % players.length !== starter) continue;
    events.push({ rivals: rivals(), isLast: left <= 0 });
    scores = scores.map((chances) => chances.slice(0, TARGET));
  }
  return events;
}

/** For each score, the chance that it beats all of these. A tie counts as half. */
function chancesToBeat(rivals: readonly Chances[]): number[] {
  const beaten = SCORES.map(() => 1);
  for (const rival of rivals) {
    let below = 0;
    for (const score of SCORES) {
      beaten[score] = at(beaten, score) * (below + (rival[score] ?? 0) / 2);
      below += rival[score] ?? 0;
    }
  }
  return beaten;
}

/** Whether the rules leave the player to move no further turn, once this one has taken so many spaces. */
function isLastTurn({ players, toMove, finishesRound, board }: ZeroView, spaces: number): boolean {
  const rivals = players.filter((_, seat) => seat !== toMove);
  // A special may take a single space.
  const fewestTaken = sum(rivals.map(({ special }) => (special ? PICKS_A_TURN : 1)));
  return board.left - spaces <= fewestTaken || (finishesRound && rivals.some(({ score }) => score >= TARGET));
}

/**
 * The chance that the player to move wins, for each number of points that this turn may bring. Every later
 * turn brings what `haulOf` says. It is worked out backward from the end of the game.
 */
export function winChances(view: ZeroView, haulOf: (seat: number, turnsTaken: number) => Haul): number[] {
  let byScore = SCORES.map(() => 0);
  for (const event of eventsAhead(view, haulOf).reverse()) {
    const after = byScore;
    byScore =
      'points' in event
        ? SCORES.map((score) => (score < TARGET ? expectedOf(event.points, after, score) : 0))
        : chancesToBeat(event.rivals).map((chance, score) =>
            event.isLast || score >= TARGET ? chance : at(after, score),
          );
  }
  const { players, toMove = 0 } = view;
  const lead = Math.max(...players.map(({ score }) => score));
  const isLast = isLastTurn(view, haulOf(toMove, 0).spaces);
  // Later turns are only guessed at, so a score that the rules do not rule out keeps a slim chance.
  return byScore
    .map((chance, score) =>
      isLast && score < lead ? 0 : Math.max(chance, (SLIM * (score + 1)) / SCORES.length),
    )
    .slice(at(players, toMove).score);
}
