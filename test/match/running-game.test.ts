import { describe, expect, test } from 'vitest';
import { range } from '../../source/base/arrays';
import { checkName } from '../../source/base/names';
import { runTaskHere } from '../../source/base/tasks';
import { dice } from '../../source/games/dice/game';
import { zero } from '../../source/games/zero/game';
import { chooseCpuMove, RunningGame } from '../../source/match/running-game';
import { parsePlayers, seatPlayers } from '../../source/match/seats';
import { simulate } from '../../source/match/simulation';
import { boardFiles, play, recordFor, runningGame } from '../support/games';

const pick = { type: 'pick', at: [0, 0] };

test.each([
  ['for another seat', [1, pick], 'not your turn'],
  ['on stale state', [0, pick, 3], 'moved on'],
  ["posing as the chart's own event", [0, { type: 'xstate.stop' }], 'not a move'],
  ['with a field too many', [0, { ...pick, seat: 1 }], 'not a move'],
  ['between two spaces', [0, { type: 'pick', at: [0.5, 0] }], 'not a move'],
])('a move %s is refused, and changes nothing', (_, args, reason) => {
  const running = runningGame('zero', 'Ann,Bob');
  const { view } = running;
  expect(() => (args.length > 2 ? running.check(...args) : running.play(...args))).toThrow(reason);
  expect(running.view).toBe(view);
  expect(running.moves).toEqual([]);
});

describe('the chart decides, whatever the wording says', () => {
  const unworded = (game, players) =>
    new RunningGame({ ...game, refusal: () => undefined }, recordFor(game.id, players));
  const scatter = { type: 'special', special: 'scatter', aim: [] };

  test.each([
    ['a score before the roll', dice, [], { type: 'score' }],
    [
      'a roll with every die kept',
      dice,
      [{ type: 'roll' }, { type: 'keep', places: range(10) }],
      { type: 'roll' },
    ],
    ['a special after a pick', zero, [pick], scatter],
    ['a second special', zero, [scatter, scatter], scatter],
  ])('%s is refused, and not recorded', (_, game, before, move) => {
    const running = unworded(game, 'Ann,Bob');
    for (const earlier of before) play(running, earlier);
    expect(() => play(running, move)).toThrow('That move cannot be made now.');
    expect(running.moves).toHaveLength(before.length);
  });

  test('a move whose action throws is not recorded, and neither is any after it', () => {
    const machine = zero.machine.provide({ actions: { revealPick: () => expect.fail('planted fault') } });
    const running = new RunningGame({ ...zero, machine }, recordFor('zero', 'Ann,Bob'));
    expect(() => play(running, pick)).toThrow('planted fault');
    expect(() => play(running, scatter)).toThrow('planted fault');
    expect(running.moves).toEqual([]);
  });
});

test('toggling dice adds one move to the record, but each toggle makes the last view stale', () => {
  const running = runningGame('dice', 'Ann');
  running.play(0, { type: 'roll' });
  for (const places of [[1], [1, 2], [2]]) running.play(0, { type: 'keep', places });
  expect(running.moves).toEqual([
    { seat: 0, type: 'roll' },
    { seat: 0, type: 'keep', places: [2] },
  ]);
  expect(() => running.check(0, { type: 'roll' }, 2)).toThrow('moved on');
});

test.each([
  ['dice', 'easy'],
  ['zero', 'random'],
  ['zero', 'earliest'],
])('in %s, cpu:%s can stand in for people to the end', async (id, kind) => {
  const running = runningGame(id, 'Ann,Bob');
  while (running.view.toMove !== undefined) play(running, await chooseCpuMove(running, kind, runTaskHere));
  expect(running.view.players.filter(({ special }) => special)).toEqual([]);
});

test.each(['Zoë', '李小龙', '👩‍👩‍👧 Ann', 'x'.repeat(20)])('%s is a name', (name) => {
  expect(checkName(` ${name.normalize('NFD')} `)).toBe(name);
});

test.each([
  ['An\x1b[31mn', 'control code'],
  ['Ann\u009b2J', 'control code'],
  ['Ann\u202e', 'control code'],
  ['Ann\nBob', 'control code'],
  ['Ann,', 'cannot be empty'],
  ['\u3164', 'cannot be empty'],
  ['x'.repeat(21), 'longer than 20'],
  ['Ann,ANN', 'same name'],
  ['Zoë,Zoe\u0308', 'same name'],
  ['A,B,C,D,E', '1 to 4 players'],
  ['cpu:random', 'no CPU called "random"'],
])('the players %j are refused: %s', (players, cause) => {
  expect(() => seatPlayers(dice, parsePlayers(players))).toThrow(cause);
});

const simulated = (players, games) =>
  simulate(
    { game: dice, seats: seatPlayers(dice, parsePlayers(players)), chosen: {} },
    { games, seed: '1', boardFiles },
  );

test('the expert averages best play in solitaire, within the interval', async () => {
  const [low, high] = (await simulated('cpu:expert', 80)).players[0].meanScoreInterval;
  expect(low).toBeLessThan(492.39);
  expect(high).toBeGreaterThan(492.39);
  expect(high - low).toBeLessThan(25);
});

test('the expert beats the easy CPU, and shared wins are split', async () => {
  const [expert, easy] = (await simulated('cpu:expert,cpu:easy', 60)).players;
  expect(expert.wins + easy.wins).toBe(60);
  expect(expert.winRateInterval[0]).toBeGreaterThan(0.5);
});
