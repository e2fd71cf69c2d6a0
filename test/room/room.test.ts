import { afterEach, describe, expect, test, vi } from 'vitest';
import { Refusal } from '../../source/base/refusal';
import { Board } from '../../source/games/zero/board';
import { RunningGame } from '../../source/match/running-game';
import { holdWrites } from '../support/files';
import { bareHost, HOST_TIMERS } from '../support/host';
import { archiveIn, local, move, pick, setupOf } from '../support/local';
import { until } from '../support/tables';

afterEach(() => vi.restoreAllMocks());

const seat = (client, number) => client.state().seats[number];

/** Ann, who is to move, and Bob at a game of Zero to 100. */
async function twoPlaying(options) {
  const server = await bareHost(options);
  const services = { ann: server.connect('ann'), bob: server.connect('bob') };
  const ann = await services.ann.create(setupOf('zero', 'Ann,Bob'));
  const { code } = ann.state();
  const bob = await services.bob.join(code);
  for (const client of [ann, bob]) await client.send({ type: 'setSpeed', speed: 'normal' });
  return { ...server, services, ann, bob, code };
}

describe('a waiting room', () => {
  test('is started with CPUs by its opener alone', async () => {
    const { connect } = await bareHost();
    const ann = await connect('ann').create(setupOf('zero', 'Ann,Bob,Cat'));
    const bob = await connect('bob').join(ann.state().code);
    await expect(bob.send({ type: 'fillWithCpus' })).rejects.toThrow(Refusal);
    await ann.send({ type: 'fillWithCpus' });
    expect(bob.state().seats.map(({ name }) => name)).toEqual(['ann', 'bob', 'CPU1']);
  });

  test('frees the seat of someone who leaves, and keeps that of someone who drops', async () => {
    const { connect } = await bareHost();
    const ann = await connect('ann').create(setupOf('zero', 'A,B,C,D'));
    const [bob, cat] = [connect('bob'), connect('cat')];
    const [running] = [await bob.join(ann.state().code), await cat.join(ann.state().code)];
    await running.leave();
    cat.close();
    expect(ann.state().seats.map(({ name, isAway }) => [name, isAway])).toEqual([
      ['ann', false],
      [undefined, false],
      ['cat', true],
      [undefined, false],
    ]);
  });

  test('closes when it has been empty for the idle time', async () => {
    const { connect, clock, host } = await bareHost();
    const ann = connect('ann');
    await ann.create(setupOf('zero', 'Ann,Bob'));
    clock.advance(1_800_000);
    ann.close();
    clock.advance(1_799_000);
    expect(host.tables.rooms).toHaveLength(1);
    clock.advance(1000);
    expect(host.tables.rooms).toHaveLength(0);
  });
});

describe('commands', () => {
  test('for the wrong seat, from a spectator or on stale state are refused', async () => {
    const { ann, bob, code, connect } = await twoPlaying();
    const cat = await connect('cat').watch(code);
    for (const client of [bob, cat]) await expect(pick(client, 0)).rejects.toThrow('It is not your turn.');
    const results = await Promise.allSettled([pick(ann, 0), pick(ann, 1)]);
    expect(results[1].reason.message).toBe('The game had already moved on.');
    expect(cat.state()).toMatchObject({ allowed: ['queue'], position: { view: { board: { left: 99 } } } });
  });

  test('get advice only for a seat that is marked as coached, in a game that allows it', async () => {
    const { service } = local();
    const client = await service.create(setupOf('dice', 'Ann'));
    await move(client, { type: 'roll' });
    await expect(client.advice()).rejects.toThrow('Turn the coach on first.');
    await expect(client.send({ type: 'useCoach', seat: 1 })).rejects.toThrow('That is not your seat.');
    await client.send({ type: 'useCoach', seat: 0 });
    expect((await client.advice()).move.type).toBe('keep');

    const strict = await service.create(setupOf('dice', 'Ann', { coach: 'forbidden' }));
    await expect(strict.send({ type: 'useCoach', seat: 0 })).rejects.toThrow('This game has no coach.');
  });

  test("cannot open someone else's saved game", async () => {
    const { services, connect } = await twoPlaying();
    const [{ id }] = (await services.ann.study.list()).games;
    const cat = connect('cat');
    await expect(cat.study.saved(id)).rejects.toThrow('That game is not yours.');
    await expect(cat.resume(id)).rejects.toThrow('That game is not yours.');
    expect((await cat.study.list()).games).toEqual([]);
  });
});

describe('a seat', () => {
  test('may go to a CPU after the grace time, and goes back when its player returns', async () => {
    const { services, bob, clock, connect } = await twoPlaying();
    services.ann.close();
    clock.advance(59_000);
    await expect(bob.send({ type: 'bringInCpu' })).rejects.toThrow(Refusal);
    clock.advance(1000);
    expect(seat(bob, 0)).toMatchObject({ isAway: true, isOverdue: true });
    await bob.send({ type: 'bringInCpu' });
    clock.advance(1400);
    await until(bob, { position: { version: 1 } });
    await connect('ann').returnToSeat();
    expect(seat(bob, 0)).toMatchObject({ isAway: false, isOverdue: false, hasStandIn: false });
  });

  test('that has forfeited a turn cannot get it back, not even by reconnecting', async () => {
    const { services, ann, bob, clock, connect } = await twoPlaying();
    clock.advance(180_000);
    await expect(ann.send({ type: 'bringInCpu' })).rejects.toThrow(Refusal);
    await bob.send({ type: 'bringInCpu' });
    services.ann.close();
    const back = await connect('ann').returnToSeat();
    await expect(pick(back, 0)).rejects.toThrow('It is not your turn.');
    await bob.send({ type: 'setSpeed', speed: 'instant' });
    clock.advance(1400);
    await until(back, { position: { view: { toMove: 1 } } });
    expect(seat(back, 0).hasStandIn).toBe(false);
  });

  test('earns extra time by coming back, but only once a turn', async () => {
    const { services, bob, clock, connect } = await twoPlaying();
    clock.advance(180_000);
    services.ann.close();
    const second = connect('ann');
    await second.returnToSeat();
    expect(seat(bob, 0).isOverdue).toBe(false);
    clock.advance(60_000);
    second.close();
    await connect('ann').returnToSeat();
    expect(seat(bob, 0).isOverdue).toBe(true);
  });

  test('cannot hold up a turn for ever by going away whenever a CPU is about to be called', async () => {
    const { services, bob, clock, connect } = await twoPlaying();
    clock.advance(180_000);
    services.ann.close();
    const second = connect('ann');
    await second.returnToSeat();
    clock.advance(60_000);
    second.close();
    await bob.send({ type: 'bringInCpu' });
    expect(seat(await connect('ann').returnToSeat(), 0).hasStandIn).toBe(true);
  });

  test('has the whole time for each turn', async () => {
    const { ann, clock } = await twoPlaying();
    clock.advance(179_000);
    for (const column of [0, 1, 2]) await pick(ann, column);
    clock.advance(179_000);
    expect(ann.state().allowed).not.toContain('bringInCpu');
    clock.advance(1000);
    expect(ann.state().allowed).toContain('bringInCpu');
  });
});

test('a room that nobody is in leaves no timer, and reopens from its record with one replay', async () => {
  const { services, ann, host, clock, connect } = await twoPlaying();
  await pick(ann, 3);
  services.ann.close();
  services.bob.close();
  expect([host.tables.rooms.length, clock.pending]).toEqual([0, HOST_TIMERS]);
  const replay = vi.spyOn(RunningGame.prototype, 'play');
  const bob = connect('bob');
  expect((await bob.resume(bob.state().unfinished.id)).state().position.view.picks).toHaveLength(1);
  expect(replay).toHaveBeenCalledTimes(1);
});

test('a local game is resumed with one replay', async () => {
  const { service, folder } = local();
  await pick(await service.create(setupOf('zero', 'Ann,Bob')), 3);
  const replay = vi.spyOn(RunningGame.prototype, 'play');
  const next = local({ folder }).service;
  await next.findUnfinished();
  await next.resume(next.state().unfinished.id);
  expect(replay).toHaveBeenCalledTimes(1);
});

test("a fault in a game's code closes that table alone, and leaves its record whole", async () => {
  const { ann, bob, log, folder, connect } = await twoPlaying();
  const other = await connect('cat').create(setupOf('zero', 'Cat,cpu:random'));
  await pick(ann, 0);
  vi.spyOn(Board.prototype, 'capture').mockImplementationOnce(() => expect.fail('planted fault'));
  await pick(ann, 1);
  expect(bob.state()).toMatchObject({
    stage: 'closed',
    closeReason: expect.stringContaining('Something went wrong'),
  });
  expect(log.at(-1)).toMatch(/^table [A-Z]{5} failed: planted fault$/);

  await pick(other, 0);
  expect(other.state().position.version).toBe(1);
  expect((await archiveIn(folder).list()).games.map(({ moveCount }) => moveCount)).toEqual([1, 1]);
  expect((await connect('ann').returnToSeat()).state().position.view.picks).toHaveLength(1);
});

test("one table's wait for the disk holds up no other table", async () => {
  const { ann, bob, connect } = await twoPlaying();
  const other = await connect('cat').create(setupOf('dice', 'Cat'));
  const disk = holdWrites('zero-');
  const picking = pick(ann, 0);
  await disk.reached;
  await move(other, { type: 'roll' });
  expect([ann, bob, other].map((client) => client.state().position.version)).toEqual([0, 0, 1]);
  disk.release();
  await picking;
  expect(bob.state().position.version).toBe(1);
});
