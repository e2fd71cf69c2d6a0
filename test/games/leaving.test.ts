import { describe, expect, test } from 'vitest';
import { runTaskHere } from '../../source/base/tasks';
import { outcome } from '../../source/games/view';
import { replayRecord } from '../../source/match/record';
import { reviewOf } from '../../source/study/reviewer';
import { playCarelessly, recordFor, runningGame } from '../support/games';

const resign = (running, seat) => running.play(seat, { type: 'resign' });

describe.each([
  ['dice', 25, 'cpu:easy'],
  ['zero', 4, 'cpu:random'],
])('in %s', (game, moves, cpu) => {
  const begun = (players, seed = '1') => playCarelessly(runningGame(game, players, { seed }), { moves });

  test('whoever resigns loses, even from the lead', async () => {
    const running = await begun('Ann,Bob');
    const [ann, bob] = running.view.players;
    const leader = ann.score >= bob.score ? 0 : 1;
    resign(running, leader);
    expect(running.view).toMatchObject({ toMove: undefined, winners: [1 - leader] });
    expect(outcome(running.view.players)).toMatch(/^\w+ wins: \w+ resigned\.$/);
  });

  test.each([0, 1, 2])(
    'the others play on without seat %i, and the game replays and is reviewed',
    async (seat) => {
      const running = await begun('Ann,Bob,Cat', `resign ${seat}`);
      resign(running, seat);
      const { score } = running.view.players[seat];
      await playCarelessly(running, { onMove: ({ toMove }) => expect(toMove).not.toBe(seat) });
      expect(running.view.winners).not.toContain(seat);
      expect(running.view.players[seat]).toMatchObject({ score, left: 'resign' });
      const record = { ...recordFor(game, 'Ann,Bob,Cat', { seed: `resign ${seat}` }), moves: running.moves };
      const replayed = replayRecord(record);
      expect(replayed.running.view).toEqual(running.view);
      const { players } = await reviewOf(replayed, runTaskHere);
      expect(players.every(({ luck, loss }) => Number.isFinite(luck + loss))).toBe(true);
    },
  );

  test('CPUs do not play on by themselves', async () => {
    const running = await begun(`Ann,${cpu},${cpu}`);
    resign(running, 0);
    expect(running.view.toMove).toBeUndefined();
    expect(running.view.winners).not.toContain(0);
  });

  test('a game that lapses is shared by those who stayed', async () => {
    const running = await begun('Ann,Bob,Cat');
    const { toMove } = running.view;
    expect(() => running.play((toMove + 1) % 3, { type: 'lapse' })).toThrow('not your turn');
    running.play(toMove, { type: 'lapse' });
    expect(running.view.winners).toEqual([0, 1, 2].filter((seat) => seat !== toMove));
  });

  test('nobody resigns twice, and no CPU does', async () => {
    const running = await begun(`Ann,Bob,Cat,${cpu}`);
    resign(running, 0);
    for (const seat of [0, 3]) expect(() => resign(running, seat)).toThrow();
  });
});

test('a solitaire game can be given up, and then nobody has won it', () => {
  const running = runningGame('dice', 'Ann');
  resign(running, 0);
  expect([running.view.toMove, running.view.winners]).toEqual([undefined, []]);
  expect(outcome(running.view.players)).toBe('Ann gave up.');
});

test('a scorepad that is given up keeps its scores, can be corrected, and goes on after an undo', () => {
  const running = runningGame('pad', 'Keeper', { players: 'Mum,Dad,Kid' });
  running.play(0, { type: 'leave', player: 0 });
  running.play(0, { type: 'enter', score: 30 });
  resign(running, 0);
  running.play(0, { type: 'correct', line: 1, score: 33 });
  expect(outcome(running.view.players)).toBe('Dad wins with 33 points!');
  for (const _ of ['correction', 'end']) running.play(0, { type: 'takeBack' });
  expect(running.view.card.toMove).toBe(2);
});
