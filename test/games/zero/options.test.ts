import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../source/base/arrays';
import { zero } from '../../../source/games/zero/game';
import { rematchOf } from '../../../source/match/record';
import { scratchFolder } from '../../support/files';
import { play, playCarelessly, recordFor, runningGame } from '../../support/games';
import { local, playOn, setupOf } from '../../support/local';

const CLUES = { clues: 'sums', ending: 'round' };

function boardOf(numbers) {
  const file = path.join(scratchFolder(), 'board.txt');
  fs.writeFileSync(file, numbers.join(' '));
  return file;
}

test('the classic game has no clues, and its record no new option', () => {
  expect(Object.keys(recordFor('zero', 'Ann,Bob').options)).toEqual(['numbers', 'dealt', 'starter']);
  expect(runningGame('zero', 'Ann,Bob').view.board).not.toHaveProperty('clues');
});

test.each([
  [{ clues: 'all' }, 'none or sums'],
  [{ ending: 'streak' }, 'first or round'],
  [{ order: 'sorted' }, 'fixed or shuffled'],
])('%o is refused', (chosen, cause) => {
  expect(() => recordFor('zero', 'Ann,Bob', chosen)).toThrow(cause);
});

test('the clues are the sums of the free spaces, after every move', async () => {
  const running = runningGame('zero', 'Ann,Bob,cpu:novice', CLUES);
  const { numbers } = running.deal.options;
  const check = ({ board: { size, captures, clues } }) => {
    const free = (space) => (captures.some((capture) => capture.space === space) ? 0 : numbers[space]);
    const sums = (sspeedOf) =>
      range(size).map((line) => sum(range(size).map((at) => free(sspeedOf(line, at)))));
    expect(clues).toEqual({
      rows: sums((row, column) => row * size + column),
      columns: sums((column, row) => row * size + column),
    });
  };
  check(running.view);
  await playCarelessly(running, { onMove: check });
});

describe('when someone reaches 100', () => {
  /** On a board of nines, a turn brings 54 and Scatter 90. */
  function playNines(ending, turns) {
    const running = runningGame('zero', 'Ann,Bob,Cat', { ending, board: boardOf(range(100).fill(9)) });
    for (const turn of turns.split(' ')) {
      if (turn === 'scatter') play(running, { type: 'special', special: 'scatter', aim: [] });
      for (const _ of turn === 'picks' ? range(3) : []) {
        const { captures } = running.view.board;
        const space = range(100).find((other) => captures.every((capture) => capture.space !== other));
        play(running, { type: 'pick', at: [Math.floor(space / 10), space % 10] });
      }
    }
    return running.view;
  }

  test.each([
    ['first', 'picks picks picks picks', undefined, [0]],
    ['round', 'picks picks picks picks', 1, []],
    ['round', 'picks picks picks picks scatter', 2, []],
    ['round', 'picks picks picks picks scatter picks', undefined, [1]],
    ['round', 'picks picks picks picks picks picks', undefined, [0, 1, 2]],
  ])('ending %s, after %s: seat %s is to move, and %o have won', (ending, turns, toMove, winners) => {
    expect(playNines(ending, turns)).toMatchObject({ toMove, winners });
  });

  test('a board that runs out ends the game in the middle of a round', async () => {
    const running = runningGame('zero', 'Ann,Bob,Cat', { ...CLUES, board: boardOf([1, 2, 3, 9]) });
    for (const space of range(4)) play(running, { type: 'pick', at: [space >> 1, space % 2] });
    expect(running.view).toMatchObject({ toMove: undefined, winners: [0] });
  });
});

test('a shuffled board has the numbers of its file, in a new order for each game', () => {
  const fixed = recordFor('zero', 'Ann,Bob', { board: 'small' });
  const first = recordFor('zero', 'Ann,Bob', { board: 'small', order: 'shuffled' });
  const orders = [fixed, first, rematchOf(first, 0), rematchOf(fixed, 0)].map(
    ({ options }) => options.numbers,
  );
  expect(new Set(orders.map(String)).size).toBe(3);
  expect(new Set(orders.map((numbers) => String(numbers.toSorted()))).size).toBe(1);
});

describe('the start', () => {
  test.each([
    [{}, 0],
    [{ ending: 'round' }, 0],
    [CLUES, 1],
  ])('of a rematch against a CPU, with %o, is seat %i', (chosen, starter) => {
    expect(zero.rematch(recordFor('zero', 'Ann,cpu:random', chosen), '2').starter).toBe(starter);
  });

  test('of a clue game goes round from one visit to the next too', async () => {
    const { service } = local({ seed: null });
    const starters = [];
    for (const _ of range(3)) {
      const client = await service.create(setupOf('zero', 'Ann,Bob', CLUES));
      starters.push(client.state().position.view.toMove);
      await playOn(client);
    }
    expect(starters).toEqual([0, 1, 0]);
  });
});

test("a clue game's scores are kept apart from the classic game's", async () => {
  const { service, clock } = local();
  for (const chosen of [{}, CLUES, CLUES]) {
    await playOn(await service.create(setupOf('zero', 'Ann,Bob', chosen)));
    clock.advance(1000);
  }
  const { players, highScores } = await service.study.statistics();
  const anns = players.filter(({ name }) => name === 'Ann');
  expect(anns.map(({ variant, games }) => [variant, games])).toEqual([
    ['clues', 2],
    [undefined, 1],
  ]);
  expect([highScores.zero.length, highScores['zero/clues'].length]).toEqual([2, 4]);
});
