import { describe, expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { runTaskHere } from '../../../source/base/tasks';
import { pointsOf } from '../../../source/games/zero/bonus';
import { zero } from '../../../source/games/zero/game';
import { rematchOf } from '../../../source/match/record';
import { playOut, RunningGame } from '../../../source/match/running-game';
import { play, recordFor, runningGame } from '../../support/games';

const tableOn = (numbers, players = 'A,B') =>
  new RunningGame(zero, { ...recordFor('zero', players), options: { numbers, dealt: false, starter: 0 } });
const ones = (size) => range(size * size).fill(1);
const points = (text) => (text.match(/\d+,\d+/g) ?? []).map((point) => point.split(',').map(Number));
const pick = (running, text) => points(text).map((at) => play(running, { type: 'pick', at }));
const scores = (running) => running.view.players.map(({ score }) => score);

test.each([
  ['5 9 5', 38],
  ['3 1 1', 10],
  ['4 4 4', 24],
  ['1 2 4', 14],
  ['7 6 3', 32],
  ['9 8 3', 40],
  ['1 7 6', 14],
  ['6 6', 24],
  ['1 2', 3],
  ['9', 9],
])('%s scores %i', (numbers, expected) => {
  expect(pointsOf(numbers.split(' ').map(Number))).toBe(expected);
});

describe('a special', () => {
  test.each([
    ['precision', '5,5', [52, 53, 54, 64, 65, 66, 76, 77, 78]],
    ['precision', '11,11', [130, 131, 142, 143]],
    ['precision', '0,1', [12, 13, 14]],
    ['linear', '0,0 0,5', [3, 4, 5]],
    ['linear', '3,0 1,2', [36, 25, 14]],
    ['linear', '11,4 0,4', [136, 124, 112, 100, 88, 76, 64, 52, 40, 28]],
    ['linear', '0,0 11,11', [13, 26, 39, 52, 65, 78, 91, 104, 117, 130]],
    ['linear', '4,4 4,4', [52]],
  ])('%s at %s takes %j, and earns no bonus', (special, aim, spaces) => {
    const running = tableOn(ones(12));
    pick(running, '0,0 0,1 0,2');
    play(running, { type: 'special', special, aim: points(aim) });
    expect(running.view.board.captures.slice(3).map(({ space }) => space)).toEqual(spaces);
    expect(scores(running)).toEqual([6, spaces.length]);
  });

  test.each([
    ['linear', '0,0 1,2', 'Not in line'],
    ['linear', '0,0 0,2', 'already captured'],
    ['precision', '5,0', 'off the board'],
    ['precision', '', 'not aimed that way'],
    ['random-precision', '', 'for CPUs'],
  ])('%s at %s is refused (%s), and not spent', (special, aim, reason) => {
    const running = tableOn(ones(5));
    pick(running, '0,0 0,1 0,2');
    expect(() => running.play(1, { type: 'special', special, aim: points(aim) })).toThrow(reason);
    expect(running.view.canUseSpecial).toBe(true);
  });

  test('comes before the first pick, and once a game', () => {
    const scatter = { type: 'special', special: 'scatter', aim: [] };
    const running = tableOn(ones(10));
    pick(running, '0,0');
    expect(() => running.play(0, scatter)).toThrow('before the first pick');
    pick(running, '0,1 0,2');
    play(running, scatter);
    expect(running.view.board.left).toBe(87);
    play(running, scatter);
    expect(() => running.play(1, scatter)).toThrow('already spent');
  });

  test('Scatter takes all that is left of a small board', () => {
    const running = tableOn(ones(3));
    play(running, { type: 'special', special: 'scatter', aim: [] });
    expect(running.view).toMatchObject({ winners: [0], board: { left: 0, sum: 0, max: 0 } });
  });
});

test('the first to 100 wins at once, in the middle of a round', () => {
  const running = tableOn(range(25).fill(9));
  pick(running, '0,0 0,1 0,2 1,0 1,1 1,2 2,0 2,1 2,2');
  expect(scores(running)).toEqual([108, 54]);
  expect(running.view.winners).toEqual([0]);
});

test('when the board runs out the last player takes what is left, and equal scores share the win', () => {
  const running = tableOn([1, 1, 1, 6]);
  pick(running, '0,0 0,1 1,0');
  expect(running.view.board).toMatchObject({ left: 1, sum: 6, max: 6 });
  expect(() => running.play(1, { type: 'pick', at: [0, 0] })).toThrow('0,0 is already captured.');
  pick(running, '1,1');
  expect(running.view.winners).toEqual([0, 1]);
});

test('the CPUs use their specials on their triggers', async () => {
  let precisions = 0;
  for (const seed of range(30).map(String)) {
    const running = runningGame('zero', 'cpu:random,cpu:earliest', { seed });
    await playOut(running, runTaskHere);
    const steps = runningGame('zero', 'cpu:random,cpu:earliest', { seed }).replay(running.moves);
    expect(steps[0].move.special).toBe('scatter');
    for (const { move, before } of steps.filter(({ seat }) => seat === 1)) {
      const first = range(100).find((space) =>
        before.board.captures.every((capture) => capture.space !== space),
      );
      if (before.canUseSpecial && before.players[1].score > 50) {
        expect(move.special).toBe('random-precision');
        precisions++;
      } else expect(move.at).toEqual([Math.floor(first / 10), first % 10]);
    }
  }
  expect(precisions).toBeGreaterThan(0);
});

test.each([
  ['Ann,Bob,cpu:random', 1],
  ['Ann,cpu:random', 0],
])('a rematch of %s is started by seat %i, on a new board', (players, starter) => {
  const first = recordFor('zero', players);
  const { options } = rematchOf(first, 0);
  expect(options.starter).toBe(starter);
  expect(options.numbers).not.toEqual(first.options.numbers);
});
