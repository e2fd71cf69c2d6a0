import { inspect } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getInitialMicrosteps, getMicrosteps } from 'xstate';
import { sum } from '../../source/base/arrays';
import { gameNamed } from '../../source/games/registry';
import { dealBoard, freeSpaces } from '../../source/games/zero/board';
import { zero } from '../../source/games/zero/game';
import { RunningGame } from '../../source/match/running-game';
import { playCarelessly, recordFor, runningGame } from '../support/games';

const RUNS = { seed: 2026, numRuns: 40 };
const seeds = fc.nat().map((number) => `secret-${number}`);
const people = (min) => fc.integer({ min, max: 4 }).map((count) => [...'ABCD'].slice(0, count).join());

test('a dice game ends, its totals add up, and no view holds the seed', () =>
  fc.assert(
    fc.asyncProperty(
      seeds,
      people(1),
      fc.constantFrom('final-turn', 'streak', 'everyone'),
      async (seed, players, ending) => {
        const onMove = (view) =>
          expect(JSON.stringify({ ...view, log: view.log.slice(-9) })).not.toContain('secret');
        const { view } = await playCarelessly(runningGame('dice', players, { seed, ending }), {
          moves: 5000,
          onMove,
        });
        expect(view.toMove).toBeUndefined();
        expect(view.players.some(({ scores }) => scores.length === 10)).toBe(true);
        for (const { scores, misses, finishBonus, score } of view.players) {
          const bonus = scores.length >= 5 && sum(scores.slice(0, 5)) > 220 ? 40 : 0;
          expect(score).toBe(sum(scores) + bonus + finishBonus - (players === 'A' ? 5 * sum(misses) : 0));
        }
        expect(view.race.at(-1)).toEqual(view.players.map(({ score }) => score));
      },
    ),
    RUNS,
  ));

test('a game of Zero to 100 ends, takes no space twice, adds up, and shows no hidden number', () =>
  fc.assert(
    fc.asyncProperty(seeds, people(2), fc.integer({ min: 2, max: 12 }), async (seed, players, size) => {
      const tableOn = (numbers) =>
        new RunningGame(zero, { ...recordFor('zero', players, { seed }), options: { numbers, starter: 0 } });
      const numbers = dealBoard(seed, size);
      const { view, moves } = await playCarelessly(tableOn(numbers), { moves: 500 });
      expect(view.toMove).toBeUndefined();

      const steps = tableOn(numbers).replay(moves);
      for (const { before, after } of steps) {
        expect(after.board.captures.slice(0, before.board.captures.length)).toEqual(before.board.captures);
        expect(after.board.left).toBeLessThan(before.board.left);
        expect(after.board.sum + sum(after.board.captures.map(({ number }) => number))).toBe(sum(numbers));
      }
      const gains = view.log.flatMap(({ text }) => /\+(\d+)$/.exec(text)?.[1] ?? []).map(Number);
      expect(sum(view.players.map(({ score }) => score))).toBe(sum(gains));

      // Shuffling the numbers that are still hidden must change nothing in the view.
      const { before } = steps.at(-1);
      const hidden = freeSpaces(before.board);
      const shuffled = numbers.map(
        (number, space) => numbers[hidden.at(-1 - hidden.indexOf(space))] * hidden.includes(space) || number,
      );
      const twin = tableOn(shuffled);
      twin.replay(moves.slice(0, -1));
      const dump = (value) => inspect(value, { depth: null, showHidden: true, maxArrayLength: null });
      expect(dump(twin.view)).toBe(dump(before));
      expect(dump(before)).not.toContain('secret');
    }),
    RUNS,
  ));

test.each(['dice', 'zero'])('play reaches every state of the %s chart', async (id) => {
  const { machine } = gameNamed(id);
  const { deal, moves } = await playCarelessly(runningGame(id, id === 'dice' ? 'A,B' : 'A,cpu:random'));
  let snapshots = getInitialMicrosteps(machine, deal).map(([snapshot]) => snapshot);
  for (const move of moves) {
    snapshots = snapshots.concat(
      getMicrosteps(machine, snapshots.at(-1), move).map(([snapshot]) => snapshot),
    );
  }
  expect(new Set(snapshots.map(({ value }) => value))).toEqual(new Set(Object.keys(machine.states)));
});
