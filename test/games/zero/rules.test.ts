import { describe, expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { runTaskHere } from '../../../source/base/tasks';
import { pointsOf } from '../../../source/games/zero/bonus';
import { zero } from '../../../source/games/zero/game';
import { rematchOf } from '../../../source/match/record';
import { playOut, Table } from '../../../source/match/running-game';
import { play, recordFor, tableFor } from '../../support/games';

const tableOn = (numbers, players = 'A,B') =>
  new Table(zero, { ...recordFor('zero', players), options: { numbers, dealt: false, starter: 0 } });
const ones = (size) => range(size * size).fill(1);
const points = (text) => (text.match(/\d+,\d+/g) ?? []).map((point) => point.split(',').map(Number));
const pick = (table, text) => points(text).map((at) => play(table, { type: 'pick', at }));
const scores = (table) => table.view.players.map(({ score }) => score);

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
    const table = tableOn(ones(12));
    pick(table, '0,0 0,1 0,2');
    play(table, { type: 'special', special, aim: points(aim) });
    expect(table.view.board.captures.slice(3).map(({ space }) => space)).toEqual(spaces);
    expect(scores(table)).toEqual([6, spaces.length]);
  });

  test.each([
    ['linear', '0,0 1,2', 'Not in line'],
    ['linear', '0,0 0,2', 'already captured'],
    ['precision', '5,0', 'off the board'],
    ['precision', '', 'not aimed that way'],
    ['random-precision', '', 'for CPUs'],
  ])('%s at %s is refused (%s), and not spent', (special, aim, reason) => {
    const table = tableOn(ones(5));
    pick(table, '0,0 0,1 0,2');
    expect(() => table.play(1, { type: 'special', special, aim: points(aim) })).toThrow(reason);
    expect(table.view.canUseSpecial).toBe(true);
  });

  test('comes before the first pick, and once a game', () => {
    const scatter = { type: 'special', special: 'scatter', aim: [] };
    const table = tableOn(ones(10));
    pick(table, '0,0');
    expect(() => table.play(0, scatter)).toThrow('before the first pick');
    pick(table, '0,1 0,2');
    play(table, scatter);
    expect(table.view.board.left).toBe(87);
    play(table, scatter);
    expect(() => table.play(1, scatter)).toThrow('already spent');
  });

  test('Scatter takes all that is left of a small board', () => {
    const table = tableOn(ones(3));
    play(table, { type: 'special', special: 'scatter', aim: [] });
    expect(table.view).toMatchObject({ winners: [0], board: { left: 0, sum: 0, max: 0 } });
  });
});

test('the first to 100 wins at once, in the middle of a round', () => {
  const table = tableOn(range(25).fill(9));
  pick(table, '0,0 0,1 0,2 1,0 1,1 1,2 2,0 2,1 2,2');
  expect(scores(table)).toEqual([108, 54]);
  expect(table.view.winners).toEqual([0]);
});

test('when the board runs out the last player takes what is left, and equal scores share the win', () => {
  const table = tableOn([1, 1, 1, 6]);
  pick(table, '0,0 0,1 1,0');
  expect(table.view.board).toMatchObject({ left: 1, sum: 6, max: 6 });
  expect(() => table.play(1, { type: 'pick', at: [0, 0] })).toThrow('0,0 is already captured.');
  pick(table, '1,1');
  expect(table.view.winners).toEqual([0, 1]);
});

test('the CPUs use their specials on their triggers', async () => {
  let precisions = 0;
  for (const seed of range(30).map(String)) {
    const table = tableFor('zero', 'cpu:random,cpu:earliest', { seed });
    await playOut(table, runTaskHere);
    const steps = tableFor('zero', 'cpu:random,cpu:earliest', { seed }).replay(table.moves);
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
