// With too many spaces left for a full search, it can still be told whether a move leaves any way to win at all.

import { at, sum } from '../../../base/arrays';
import { type BoardView, freeSpaces, pointOf, type Space, spaceAt } from '../board';
import { PICKS_A_TURN, pointsOf, targetOf } from '../bonus';
import type { ZeroMove } from '../moves';
import { freeSpacesAround } from '../specials/precision';
import { specialNamed } from '../specials/registry';
import { MOST_SPACES } from '../specials/special';
import type { ZeroView } from '../view';
import { fillingsOf } from './last-spaces';

/** Up to so many, Scatter takes all that is left. */
export const canTellHopes = ({ clues, left }: BoardView) => clues !== undefined && left <= MOST_SPACES;

/** Whether a move can still win or tie, on some board that fits the clues, if every later pick goes its way. */
export function hopesOf(view: ZeroView): (move: ZeroMove) => boolean {
  const { board, players, toMove = 0, starter, finishesRound } = view;
  const known = new Map<string, boolean>();
  const isAhead = (scores: readonly number[], more = 0) => at(scores, toMove) + more >= Math.max(...scores);

  /** `numbers` are those that are left, in rising order. */
  function afterTurn(
    scores: readonly number[],
    seat: number,
    numbers: readonly number[],
    hasSpecial: boolean,
  ): boolean {
    const next = (seat + 1) % scores.length;
    const isOver = Math.max(...scores) >= targetOf(view) && (!finishesRound || next === starter);
    if (isOver || numbers.length === 0) return isAhead(scores);
    if (!isAhead(scores, 2 * sum(numbers))) return false;
    if (next === toMove && hasSpecial && isAhead(scores, sum(numbers))) return true;
    const key = [scores, next, numbers, hasSpecial].join('/');
    if (!known.has(key)) known.set(key, afterPicks(scores, next, [], numbers, hasSpecial));
    return known.get(key) === true;
  }

  function afterPicks(
    scores: readonly number[],
    seat: number,
    picks: readonly number[],
    numbers: readonly number[],
    hasSpecial: boolean,
  ): boolean {
    if (picks.length === PICKS_A_TURN || numbers.length === 0)
      return afterTurn(scores.with(seat, at(scores, seat) + pointsOf(picks)), seat, numbers, hasSpecial);
    return numbers.some(
      (number, place) =>
        number !== numbers[place - 1] &&
        afterPicks(scores, seat, [...picks, number], numbers.toSpliced(place, 1), hasSpecial),
    );
  }

  const fillings = fillingsOf(board);
  const free = freeSpaces(board);
  const scores = players.map(({ score }) => score);
  const waysOf = (move: ZeroMove): (readonly Space[])[] => {
    if (move.type === 'pick') return [[spaceAt(board.size, move.at)]];
    if (move.special === 'random-precision')
      return free.map((center) => freeSpacesAround(board, pointOf(board.size, center)));
    return [move.special === 'scatter' ? free : specialNamed(move.special).preview(board, move.aim)];
  };
  return (move) =>
    waysOf(move).some((spaces) =>
      fillings.some((filling) => {
        const numbersAt = (some: readonly Space[]) => some.map((space) => filling.get(space) ?? 0);
        const [taken, rest] = [
          numbersAt(spaces),
          numbersAt(free.filter((space) => !spaces.includes(space))).sort(),
        ];
        return move.type === 'pick'
          ? afterPicks(scores, toMove, [...view.picks, ...taken], rest, !at(players, toMove).special)
          : afterTurn(scores.with(toMove, at(scores, toMove) + sum(taken)), toMove, rest, false);
      }),
    );
}
