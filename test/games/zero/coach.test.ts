import { describe, expect, test } from 'vitest';
import { mean, range, sum } from '../../../source/base/arrays';
import { runTaskHere } from '../../../source/base/tasks';
import { decisionsOf, gameGrade, isRight } from '../../../source/games/coach';
import { Random } from '../../../source/games/random';
import { freeSpaces, pointOf, spaceAt } from '../../../source/games/zero/board';
import { pointsOf } from '../../../source/games/zero/bonus';
import { certainly } from '../../../source/games/zero/coach/chances';
import { estimate, meansOf } from '../../../source/games/zero/coach/estimates';
import { judgeMove } from '../../../source/games/zero/coach/judge';
import { analyze } from '../../../source/games/zero/coach/outlook';
import { planPicks } from '../../../source/games/zero/coach/picks';
import { zero } from '../../../source/games/zero/game';
import { specialNamed } from '../../../source/games/zero/specials/registry';
import { replayRecord } from '../../../source/match/record';
import { chooseCpuMove, playOut, RunningGame } from '../../../source/match/running-game';
import { parsePlayers, seatPlayers } from '../../../source/match/seats';
import { simulate } from '../../../source/match/simulation';
import { reviewOf } from '../../../source/study/reviewer';
import { boardFiles, play, playCarelessly, recordFor, runningGame } from '../../support/games';
import { clueBoard, exactMeans, forEachFilling } from '../../support/zero-boards';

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
      const running = runningGame('zero', 'cpu:expert,cpu:expert', { ...CLUES, seed });
      const { options } = running.deal;
      while (running.view.toMove !== undefined) {
        const numbers = rearranged(options.numbers, running.view.board, new Random(seed, 'rearranged'));
        const twin = new RunningGame(zero, { ...running.deal, options: { ...options, numbers } });
        twin.replay(running.moves);
        const move = await chooseCpuMove(running, 'expert', runTaskHere);
        expect(numbers).not.toEqual(options.numbers);
        expect(await chooseCpuMove(twin, 'expert', runTaskHere)).toEqual(move);
        play(running, move);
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
    const { view } = runningGame('zero', 'Ann,Bob', { ...CLUES, seed: '3' });
    const { rows, columns } = view.board.clues;
    const linear = analyze(view).outlook.specials.find(({ special }) => special === 'linear');
    expect(linear.points).toBeCloseTo(Math.max(...rows, ...columns), 1);
  });

  test('in the classic game finds no space better than another', () => {
    const running = runningGame('zero', 'Ann,Bob');
    play(running, { type: 'pick', at: [0, 0] });
    const costs = [1, 5, 9].map(
      (line) => judgeMove({ view: running.view, move: { type: 'pick', at: [line, line] } }).cost,
    );
    for (const cost of costs) expect(cost).toBeCloseTo(0, 6);
  });
});

describe('where a turn can settle the game', () => {
  const orders = (spaces, count) =>
    count === 0 || spaces.length === 0
      ? [[]]
      : spaces.flatMap((space) =>
          orders(without(spaces, [space]), count - 1).map((rest) => [space, ...rest]),
        );
  const without = (spaces, taken) => spaces.filter((space) => !taken.includes(space));

  /** Whether the second of two seats wins or ties, on some board that fits the clues, if all goes their way. */
  function canWinBy({ board, players, picks }, fillings, move) {
    const free = freeSpaces(board);
    const scores = players.map(({ score }) => score);
    const turns =
      move.type === 'pick'
        ? orders(free, 3 - picks.length).filter(([first]) => first === spaceAt(board.size, move.at))
        : [move.special === 'scatter' ? free : specialNamed(move.special).preview(board, move.aim)];
    return fillings.some((numbers) => {
      const canWinAfter = (seat, spaces, points, before, left) => {
        const after = before.with(seat, before[seat] + points(spaces.map((space) => numbers[space])));
        const rest = without(left, spaces);
        if (rest.length === 0 || (seat === 1 && Math.max(...after) >= 100)) return after[1] >= after[0];
        return orders(rest, 3).some((next) => canWinAfter(1 - seat, next, pointsOf, after, rest));
      };
      const points = move.type === 'pick' ? (more) => pointsOf([...picks, ...more]) : sum;
      return turns.some((spaces) => canWinAfter(1, spaces, points, scores, free));
    });
  }

  function movesAt({ board, canUseSpecial }) {
    const points = freeSpaces(board).map((space) => pointOf(board.size, space));
    const specials = [
      { special: 'scatter', aim: [] },
      ...range(board.size ** 2).map((space) => ({ special: 'precision', aim: [pointOf(board.size, space)] })),
      ...points.flatMap((start) => points.map((end) => ({ special: 'linear', aim: [start, end] }))),
    ].filter(({ special, aim }) => canUseSpecial && !specialNamed(special).refusal(board, aim));
    return [
      ...points.map((at) => ({ type: 'pick', at })),
      ...specials.map((special) => ({ type: 'special', ...special })),
    ];
  }

  const { view: opening } = runningGame('zero', 'Ann,Bob', CLUES);

  test.each([
    ['the rival has 100', 100, 10],
    ['the board runs out', 60, 6],
  ])('because %s, a move that must lose is not advised, nor graded as right', (_, lead, mostLeft) => {
    const random = new Random('settle', String(lead));
    let traps = 0;
    for (const seed of range(80).map(String)) {
      const { view: board } = clueBoard(seed, 4, 16 - mostLeft + random.below(4));
      const picks = range(random.pick([0, 0, 1, 2])).map(() => 1 + random.below(9));
      const canUseSpecial = picks.length === 0 && random.below(4) > 0;
      const players = [
        { name: 'Ann', score: lead, special: 'scatter' },
        {
          name: 'Bob',
          score: lead - random.below(lead - 45),
          special: canUseSpecial ? undefined : 'scatter',
        },
      ];
      const view = { ...opening, board, players, picks, canUseSpecial, starter: 0, toMove: 1 };
      const fillings = [];
      forEachFilling(board, (numbers) => fillings.push([...numbers]));
      const moves = movesAt(view);
      const losing = moves.filter((move) => !canWinBy(view, fillings, move));
      if (losing.length === 0 || losing.length === moves.length) continue;
      expect(canWinBy(view, fillings, analyze(view).outlook.move)).toBe(true);
      for (const move of random.sample(losing, 3)) expect(isRight(judgeMove({ view, move }))).toBe(false);
      traps++;
    }
    expect(traps).toBeGreaterThan(10);
  });

  test('with seven spaces left, a pick that can still win is advised', () => {
    const { view: board } = clueBoard('101', 4, 9);
    const players = [
      { name: 'Ann', score: 60, special: 'scatter' },
      { name: 'Bob', score: 23, special: 'scatter' },
    ];
    const view = { ...opening, board, players, picks: [1], canUseSpecial: false, starter: 0, toMove: 1 };
    const fillings = [];
    forEachFilling(board, (numbers) => fillings.push([...numbers]));
    const losing = movesAt(view).filter((move) => !canWinBy(view, fillings, move));
    expect([losing.length > 0, canWinBy(view, fillings, analyze(view).outlook.move)]).toEqual([true, true]);
    for (const move of losing) expect(isRight(judgeMove({ view, move }))).toBe(false);
  });

  test('a line whose clue falls short is not advised on a last turn, though it brings the most points', () => {
    const { view: fresh } = runningGame('zero', 'Ann,Bob', { ...CLUES, seed: '3' });
    const { rows, columns } = fresh.board.clues;
    const richest = Math.max(...rows, ...columns);
    const players = [
      { name: 'Ann', score: 101, special: 'scatter' },
      { name: 'Bob', score: 100 - richest },
    ];
    const view = { ...fresh, players, starter: 0, toMove: 1 };
    const { aim, points } = analyze(fresh).outlook.specials.find(({ special }) => special === 'linear');
    const move = { type: 'special', special: 'linear', aim };
    expect(points).toBeCloseTo(richest, 1);
    expect(analyze(view).outlook.move).not.toEqual(move);
    expect(judgeMove({ view, move }).why).toMatch('of the time, against 0%');
  });
});

test("a review finds no loss in the expert's play and much in a blind one's, and says that it estimates", async () => {
  const running = runningGame('zero', 'cpu:expert,cpu:random', CLUES);
  await playOut(running, runTaskHere);
  const record = { ...recordFor('zero', 'cpu:expert,cpu:random', CLUES), moves: running.moves };
  const { players, decisions } = await reviewOf(replayRecord(record), runTaskHere);
  expect(players[0].loss).toBeCloseTo(0, 6);
  expect(players[1].loss).toBeGreaterThan(10);
  expect(decisions.map(({ isEstimate }) => isEstimate)).toEqual(running.moves.map(() => true));
});

test('without clues a pick is graded only where the special could have been played', async () => {
  const running = runningGame('zero', 'Ann,Bob');
  play(running, { type: 'special', special: 'scatter', aim: [] });
  await playCarelessly(running);
  const review = await reviewOf(
    replayRecord({ ...recordFor('zero', 'Ann,Bob'), moves: running.moves }),
    runTaskHere,
  );
  expect(decisionsOf(review, 0).map(({ position }) => position)).toEqual([0]);
  expect(gameGrade({ ...review, decisions: [] }, 0)).toBe('ungraded');
});
