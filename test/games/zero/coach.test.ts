import { describe, expect, test } from 'vitest';
import { mean, range, sum } from '../../../source/games/arrays';
import { decisionsOf, gameGrade } from '../../../source/games/grades';
import { Random } from '../../../source/games/random';
import { runTaskHere } from '../../../source/games/tasks';
import { freeSpaces } from '../../../source/games/zero/board';
import { pointsOf } from '../../../source/games/zero/bonus';
import { certainly } from '../../../source/games/zero/coach/chances';
import { estimate, meansOf } from '../../../source/games/zero/coach/estimates';
import { judgeMove } from '../../../source/games/zero/coach/judge';
import { analyze } from '../../../source/games/zero/coach/outlook';
import { planPicks } from '../../../source/games/zero/coach/picks';
import { zero } from '../../../source/games/zero/game';
import { reviewOf } from '../../../source/rooms/past-game';
import { chooseCpuMove, playOut } from '../../../source/table/cpu-move';
import { replayRecord } from '../../../source/table/record';
import { parsePlayers, seatPlayers } from '../../../source/table/seats';
import { simulate } from '../../../source/table/simulation';
import { Table } from '../../../source/table/table';
import { boardFiles, play, playCarelessly, recordFor, tableFor } from '../../support/games';
import { clueBoard, exactMeans } from '../../support/zero-boards';

const CLUES = { clues: 'sums', ending: 'round' };

describe('the estimates', () => {
  test.each([
    [3, 0.2],
    [4, 0.1],
  ])('on boards of %i a side are on average within %f of the exact means', (size, tolerance) => {
    const errors = range(12).flatMap((seed) => {
      const { view } = clueBoard(String(seed), size, size - 2 + (seed % size));
      const [exact, means] = [exactMeans(view), meansOf(view, estimate(view))];
      return freeSpaces(view).map((space) => Math.abs(means[space] - exact[space]));
    });
    expect(mean(errors)).toBeLessThan(tolerance);
  });

  test.each([5, 10, 30])('on a board of %i a side add up to each clue', (size) => {
    const { view } = clueBoard('1', size, size);
    const means = meansOf(view, estimate(view));
    view.clues.rows.forEach((clue, row) => {
      expect(Math.abs(sum(means.slice(row * size, (row + 1) * size)) - clue)).toBeLessThan(0.5);
    });
  });
});

test('the plan takes a lower number where that doubles the turn', () => {
  const estimates = new Map([9, 6, 2].map((number, space) => [space, certainly(number)]));
  expect(planPicks(estimates, [0, 1, 2], [4, 6]).bestSpace()).toBe(0);
  const plan = planPicks(estimates, [0, 1, 2], [8, 7]);
  expect([plan.bestSpace(), plan.worthFrom(1)]).toEqual([1, pointsOf([8, 7, 6])]);
});

describe('the expert', () => {
  /** Raises two corners of a rectangle of free spaces and lowers the other two, which no sum can tell. */
  function rearranged(numbers, board, random) {
    const changed = [...numbers];
    const free = new Set(freeSpaces(board));
    for (const _ of range(300)) {
      const [[top, bottom], [left, right]] = [0, 1].map(() => random.sample(range(board.size), 2));
      const [up, down] = [
        [top * board.size + left, bottom * board.size + right],
        [top * board.size + right, bottom * board.size + left],
      ];
      const fits = up.every((space) => changed[space] < 9) && down.every((space) => changed[space] > 1);
      if (!fits || ![...up, ...down].every((space) => free.has(space))) continue;
      for (const space of up) changed[space]++;
      for (const space of down) changed[space]--;
    }
    return changed;
  }

  test.each(['1', '2', '3'])(
    'chooses the same when the hidden numbers are rearranged, in game %s',
    async (seed) => {
      const table = tableFor('zero', 'cpu:expert,cpu:expert', { ...CLUES, seed });
      const { options } = table.deal;
      while (table.view.toMove !== undefined) {
        const numbers = rearranged(options.numbers, table.view.board, new Random(seed, 'rearranged'));
        const twin = new Table(zero, { ...table.deal, options: { ...options, numbers } });
        twin.replay(table.moves);
        const move = await chooseCpuMove(table, 'expert', runTaskHere);
        expect(numbers).not.toEqual(options.numbers);
        expect(await chooseCpuMove(twin, 'expert', runTaskHere)).toEqual(move);
        play(table, move);
      }
    },
  );

  test.each([
    ['cpu:expert,cpu:random', CLUES, 0.86, 1],
    ['cpu:expert,cpu:novice', CLUES, 0.7, 1],
    ['cpu:novice,cpu:random', CLUES, 0.5, 0.8],
    ['cpu:expert,cpu:random', { ending: 'round' }, 0.35, 0.65],
  ])('of %s with %o, the first wins between %f and %f of the games', async (players, chosen, least, most) => {
    const plan = { game: zero, seats: seatPlayers(zero, parsePlayers(players)), chosen };
    const [{ winRate }] = (await simulate(plan, { games: 60, seed: '1', boardFiles })).players;
    expect(winRate).toBeGreaterThan(least);
    expect(winRate).toBeLessThanOrEqual(most);
  });
});

describe('the coach', () => {
  test("gives Linear along a whole line just that line's clue", () => {
    const { view } = tableFor('zero', 'Ann,Bob', { ...CLUES, seed: '3' });
    const { rows, columns } = view.board.clues;
    const linear = analyze(view).outlook.specials.find(({ special }) => special === 'linear');
    expect(linear.points).toBeCloseTo(Math.max(...rows, ...columns), 1);
  });

  test('in the classic game finds no space better than another', () => {
    const table = tableFor('zero', 'Ann,Bob');
    play(table, { type: 'pick', at: [0, 0] });
    const costs = [1, 5, 9].map(
      (line) => judgeMove({ view: table.view, move: { type: 'pick', at: [line, line] } }).cost,
    );
    for (const cost of costs) expect(cost).toBeCloseTo(0, 6);
  });
});

test("a review finds no loss in the expert's play and much in a blind one's, and says that it estimates", async () => {
  const table = tableFor('zero', 'cpu:expert,cpu:random', CLUES);
  await playOut(table, runTaskHere);
  const record = { ...recordFor('zero', 'cpu:expert,cpu:random', CLUES), moves: table.moves };
  const { players, decisions } = await reviewOf(replayRecord(record), runTaskHere);
  expect(players[0].loss).toBeCloseTo(0, 6);
  expect(players[1].loss).toBeGreaterThan(10);
  expect(decisions.map(({ isEstimate }) => isEstimate)).toEqual(table.moves.map(() => true));
});

test('without clues a pick is graded only where the special could have been played', async () => {
  const table = tableFor('zero', 'Ann,Bob');
  play(table, { type: 'special', special: 'scatter', aim: [] });
  await playCarelessly(table);
  const review = await reviewOf(
    replayRecord({ ...recordFor('zero', 'Ann,Bob'), moves: table.moves }),
    runTaskHere,
  );
  expect(decisionsOf(review, 0).map(({ position }) => position)).toEqual([0]);
  expect(gameGrade({ ...review, decisions: [] }, 0)).toBe('ungraded');
});
