import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../source/base/arrays';
import { titleOf } from '../../../source/games/variants';
import { analyze } from '../../../source/games/zero/coach/outlook';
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

describe('a target', () => {
  test('is 100 unless it is given, with clues too', () => {
    expect(recordFor('zero', 'A,B', { ...CLUES, target: '100' }).options).not.toHaveProperty('target');
    expect(runningGame('zero', 'A,B', CLUES).view.target).toBeUndefined();
  });

  test.each(['first', 'round'])('ends the game once it is reached, with the ending %s', async (ending) => {
    const running = runningGame('zero', 'cpu:expert,cpu:earliest', { clues: 'sums', ending, target: '200' });
    const { view } = await playCarelessly(running);
    const [before, last] = view.race.slice(-2).map((scores) => Math.max(...scores));
    expect([before < 200, last >= 200]).toEqual([true, true]);
    expect(rematchOf(recordFor('zero', 'A,B', { target: '200' }), 0).options.target).toBe(200);
  });

  test('moves the halfway mark at which a CPU plays its special', async () => {
    const { view } = await playCarelessly(
      runningGame('zero', 'cpu:earliest,cpu:earliest', { target: '300' }),
    );
    const own = view.turns.filter(({ seat }) => seat === 0);
    const before = own
      .slice(
        0,
        own.findIndex(({ special }) => special),
      )
      .map(({ points }) => points);
    expect([sum(before.slice(0, -1)) <= 150, sum(before) > 150]).toEqual([true, true]);
  });

  test('is what the coach races to', () => {
    const chanceAt = (target) => {
      const { view } = runningGame('zero', 'Ann,Bob', { target });
      const players = [95, 60].map((score) => ({ name: 'A', score, special: 'scatter' }));
      return analyze({ ...view, players, canUseSpecial: false }).outlook.timing.later;
    };
    expect([chanceAt('100') > 0.99, chanceAt('300') < 0.95]).toEqual([true, true]);
  });

  test.each([
    [{ target: '200', board: 'small' }, /cannot give 200: its numbers add up to \d+\./],
    [{ target: '501' }, 'add up to about 500'],
    ...['0', '-5', '1.5', '2e2', 'many', '1000'].map((target) => [
      { target },
      'a whole number from 10 to 999',
    ]),
  ])('%j is refused', (chosen, reason) => {
    expect(() => recordFor('zero', 'A,B', chosen)).toThrow(reason);
  });

  test('has statistics of its own', async () => {
    const { service } = local();
    for (const target of ['100', '200']) {
      const client = await service.create(setupOf('zero', 'Ann,Bob', { ...CLUES, target }));
      await playOn(client);
    }
    const { players, highScores } = await service.study.statistics();
    expect(
      players
        .filter(({ name }) => name === 'Ann')
        .map(titleOf)
        .sort(),
    ).toEqual(['Clues to 200', 'Zero, clues']);
    expect(highScores['zero/clues/200'][0].score).toBeGreaterThanOrEqual(200);
  });
});
