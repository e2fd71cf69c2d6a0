// Which spaces a turn leaves behind decides a game whose board runs out, so its last few are searched in full.

import { at, indexesOfHighest, mean, range, sum } from '../../../base/arrays';
import { type BoardView, freeSpaces, linesOf, pointOf, type Space, spaceAt } from '../board';
import { PICKS_A_TURN, pointsOf, targetOf } from '../bonus';
import type { ZeroMove } from '../moves';
import { freeSpacesAround } from '../specials/precision';
import { specialNamed } from '../specials/registry';
import type { ZeroView } from '../view';

const MOST_SEARCHED = 6;

/** A rival is taken to slip this often, so that a move which needs a slip ranks above one that must lose. */
const SLIP = 0.001;

export const canSearch = ({ clues, left }: BoardView) => clues !== undefined && left <= MOST_SEARCHED;

type Filling = ReadonlyMap<Space, number>;

/** Every way to fill the free spaces that agrees with the clues. */
export function fillingsOf(board: BoardView): Filling[] {
  const lines = Object.values(linesOf(board) ?? {}).flat();
  const fits = (filling: Filling) =>
    lines.every((line) => {
      const open = line.spaces.filter((space) => !filling.has(space)).length;
      const rest = line.sum - sum(line.spaces.map((space) => filling.get(space) ?? 0));
      return rest >= open && rest <= open * board.max;
    });
  const withSpace = (fillings: Filling[], space: Space) =>
    fillings
      .flatMap((filling) => range(board.max, 1).map((number) => new Map(filling).set(space, number)))
      .filter(fits);
  return freeSpaces(board)
    .reduce(withSpace, [new Map()])
    .filter((filling) => [...filling.values()].includes(board.max));
}

/** A moment of the game, with the hidden numbers known. */
type Moment = {
  readonly numbers: readonly number[];
  readonly scores: readonly number[];
  readonly seat: number;
  readonly picks: readonly number[];
};

/** The chance to win that each move leaves the player to move, whose rivals play against them. */
export function searchLastSpaces(view: ZeroView): (move: ZeroMove) => number {
  const { board, players, toMove = 0, starter, finishesRound } = view;

  function afterTurn({ scores: before, seat }: Moment, points: number, numbers: readonly number[]): number {
    const scores = before.with(seat, at(before, seat) + points);
    const next = (seat + 1) % scores.length;
    if (
      numbers.length === 0 ||
      (Math.max(...scores) >= targetOf(view) && (!finishesRound || next === starter))
    ) {
      const winners = indexesOfHighest(scores);
      return winners.includes(toMove) ? 1 / winners.length : 0;
    }
    return beforeMove({ numbers, scores, seat: next, picks: [] });
  }

  function afterPick(moment: Moment, place: number): number {
    const picks = [...moment.picks, at(moment.numbers, place)];
    const numbers = moment.numbers.toSpliced(place, 1);
    return picks.length < PICKS_A_TURN && numbers.length > 0
      ? beforeMove({ ...moment, numbers, picks })
      : afterTurn(moment, pointsOf(picks), numbers);
  }

  /** Of later specials only Scatter is tried, which takes all that is left. */
  function beforeMove(moment: Moment): number {
    const { numbers, seat, picks } = moment;
    const chances = numbers.map((_, place) => afterPick(moment, place));
    const mayScatter = picks.length === 0 && seat !== toMove && !at(players, seat).special;
    if (mayScatter) chances.push(afterTurn(moment, sum(numbers), []));
    return seat === toMove ? Math.max(...chances) : (1 - SLIP) * Math.min(...chances) + SLIP * mean(chances);
  }

  const free = freeSpaces(board);
  const moments = fillingsOf(board).map((filling) => ({
    numbers: [...filling.values()],
    scores: players.map(({ score }) => score),
    seat: toMove,
    picks: view.picks,
  }));
  const afterTaking = (spaces: readonly Space[]) =>
    mean(
      moments.map((moment) => {
        const rest = moment.numbers.filter((_, place) => !spaces.includes(at(free, place)));
        return afterTurn(moment, sum(moment.numbers) - sum(rest), rest);
      }),
    );

  return (move) => {
    if (move.type === 'pick')
      return mean(moments.map((moment) => afterPick(moment, free.indexOf(spaceAt(board.size, move.at)))));
    if (move.special === 'random-precision')
      return mean(free.map((center) => afterTaking(freeSpacesAround(board, pointOf(board.size, center)))));
    return afterTaking(
      move.special === 'scatter' ? free : specialNamed(move.special).preview(board, move.aim),
    );
  };
}
