import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { range } from '../../source/base/arrays';
import { MAX_MOVES, replayInSlices, replayRecord } from '../../source/match/record';
import { RunningGame } from '../../source/match/running-game';
import { lookBack } from '../../source/screens/history/replay-screen';
import { formatRecord, parseRecord } from '../../source/store/games/format';
import { longRecord, recordFor } from '../support/games';
import { archiveIn, local, move, playOn, setupOf } from '../support/local';

async function finishedGame() {
  const { service, folder } = local();
  const client = await service.create(setupOf('dice', 'Ann,Bob'));
  await playOn(client);
  const [{ id }] = (await service.study.list()).games;
  return { service, client, id, record: archiveIn(folder).open(id).record };
}

/** How many moves are replayed in each turn of the event loop, until `work` is done. */
async function movesByTurn(work) {
  const play = vi.spyOn(RunningGame.prototype, 'play');
  const counts = [];
  let isDone = false;
  const done = work().finally(() => (isDone = true));
  while (!isDone) {
    await nextTurn();
    counts.push(play.mock.calls.length);
    play.mockClear();
  }
  await done;
  return counts;
}

test.each([
  ['in the history', async ({ service, id }) => lookBack(await service.study.saved(id))],
  ['that is resumed', ({ service, id }) => service.resume(id)],
  ['at its table', ({ client }) => Promise.all([lookBack(client), lookBack(client)])],
])('a game %s is replayed once, and lets keys in as it goes', async (_, look) => {
  const game = await finishedGame();
  const counts = await movesByTurn(() => look(game));
  expect(counts.reduce((sum, count) => sum + count)).toBe(game.record.moves.length);
  expect(Math.max(...counts)).toBeLessThanOrEqual(4);
});

test('slices give the same steps as one go, and name an illegal move by its place in the game', async () => {
  const { record } = await finishedGame();
  expect((await replayInSlices(record)).steps).toEqual(replayRecord(record).steps);
  const moves = record.moves.with(39, { seat: 3, type: 'roll' });
  await expect(replayInSlices({ ...record, moves })).rejects.toThrow('move 40 is illegal');
});

test('a rematch that begins during the replay takes nothing from it', async () => {
  const { client, record } = await finishedGame();
  const { replay, review } = await lookBack({
    replay: () => client.replay().finally(() => client.send({ type: 'rematch' })),
    review: () => client.review(),
  });
  expect(client.state().stage).toBe('playing');
  expect(replay.steps).toHaveLength(record.moves.length);
  expect(review).toBeDefined();
});

test('an unfinished game has a replay and no review', async () => {
  const { service } = local();
  await move(await service.create(setupOf('dice', 'Ann')), { type: 'roll' });
  const [{ id }] = (await service.study.list()).games;
  expect(await lookBack(await service.study.saved(id))).toMatchObject({
    replay: { steps: [{ move: { type: 'roll' } }] },
    review: undefined,
  });
});

test("the steps of a replay show each move's own log, and hold no copy of it", async () => {
  const { record } = await longRecord(300);
  const { running } = replayRecord({ ...record, moves: [] });
  const { steps } = replayRecord(record);
  for (const { seat, move, before, after } of steps) {
    expect(before).toEqual(running.view);
    running.play(seat, move);
    expect(after).toEqual(running.view);
  }
  const held = ({ after }) =>
    Object.values(Object.getOwnPropertyDescriptors(after)).map(({ value }) => value);
  expect(JSON.stringify(held(steps.at(-1))).length).toBeLessThan(2 * JSON.stringify(held(steps[0])).length);
});

test('a record past the limit on moves is refused without a replay', () => {
  const moves = range(MAX_MOVES + 1).map(() => ({ seat: 0, type: 'roll' }));
  const text = formatRecord({ ...recordFor('dice', 'Ann'), moves }, {});
  expect(() => parseRecord(text)).toThrow('more than the limit of 20000 moves');
});
