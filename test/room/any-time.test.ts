import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { range } from '../../source/base/arrays';
import { Operator } from '../../source/host/operator';
import { DAY } from '../support/clock';
import { afterKill, bareHost, HOST_TIMERS } from '../support/host';
import { move, pick, setupOf } from '../support/local';
import { ANY_TIME, gamesOf, playToTheEnd, seated, send, tableOf, takeTurn, until } from '../support/tables';
import { waitFor, waitUntil } from '../support/waiting';

const codeOf = (client) => client.state().code;

describe('a table that waits for players', () => {
  test('outlives its opener, a month and a restart, and holds no room meanwhile', async () => {
    const server = await bareHost();
    const ann = server.connect('ann');
    const code = codeOf(await ann.create(setupOf('dice', 'A,B', { pace: 'any-time' })));
    await ann.client.leave();
    await waitUntil(() => server.host.tables.rooms.length === 0);
    expect(gamesOf(ann)).toMatchObject([{ code, stage: 'waiting' }]);
    server.clock.advance(30 * DAY);
    const bob = (await afterKill(server)).connect('bob');
    expect(bob.state().host.tables).toMatchObject([{ code, action: 'join', pace: 'any-time' }]);
    expect((await bob.join(code)).state()).toMatchObject({ stage: 'playing', terms: { pace: 'any-time' } });
  });

  test('keeps the seat of someone who leaves, until they give it up or the opener withdraws it', async () => {
    const { connect, folder } = await bareHost();
    const [ann, bob] = [connect('ann'), connect('bob')];
    const table = await ann.create(setupOf('dice', 'A,B,C', { pace: 'any-time' }));
    const code = codeOf(table);
    await (await bob.join(code)).leave();
    expect(table.state().seats[1].name).toBe('bob');
    await send(await bob.join(code), 'withdraw');
    expect(table.state().seats[1].name).toBeUndefined();
    await table.send({ type: 'say', text: 'Anyone?' });
    await send(table, 'withdraw');
    await expect(bob.join(code)).rejects.toThrow('ann has closed this table.');
    expect(fs.readFileSync(path.join(folder, 'tables', `${code}.json`), 'utf8')).not.toContain('Anyone?');
  });
});

describe('an any-time game', () => {
  test('has no countdown and no stand-in', async () => {
    const { services, clients, clock } = await tableOf(['ann', 'bob']);
    services[0].logOut();
    clock.advance(13 * DAY);
    expect(clients[1].state().seats[0]).toMatchObject({ isOverdue: false, overdueAt: undefined });
    expect(clients[1].state().allowed).toEqual(['changePace', 'resign']);
  });

  test('lets its CPUs move with nobody looking, and then holds no room or timer', async () => {
    const { services, clients, host, clock, connect } = await tableOf(['ann', 'bob'], { cpus: ['random'] });
    await takeTurn(clients[0]);
    services[0].logOut();
    await clients[1].send({ type: 'setSpeed', speed: 'slow' });
    await takeTurn(clients[1]);
    services[1].logOut();
    clock.advance(5000);
    await waitUntil(() => host.tables.rooms.length === 0);
    expect(clock.pending).toBe(HOST_TIMERS);
    expect(gamesOf(connect('ann'))).toMatchObject([{ isMyMove: true, rivals: ['bob', 'CPU1'] }]);
  });

  test('whose CPU was to move when the host was killed goes on at the start', async () => {
    const server = await tableOf(['ann', 'bob'], { cpus: ['random'] });
    await takeTurn(server.clients[0]);
    await server.clients[1].send({ type: 'setSpeed', speed: 'slow' });
    await takeTurn(server.clients[1]);
    const ann = (await afterKill(server)).connect('ann');
    await waitFor(() => expect(gamesOf(ann)).toMatchObject([{ isMyMove: true }]));
  });

  test('can be ended by the others after 14 days without a move, and never ends by itself', async () => {
    const server = await tableOf(['ann', 'bob', 'cat']);
    const [ann, bob] = server.clients;
    server.clock.advance(10 * DAY);
    await pick(ann, 0);
    server.clock.advance(14 * DAY - 1);
    await expect(send(bob, 'endGame')).rejects.toThrow('cannot be done now');
    server.clock.advance(1);
    expect([ann, bob].map((client) => client.state().allowed.includes('endGame'))).toEqual([false, true]);
    server.clock.advance(400 * DAY);
    const { connect, host } = await afterKill(server);
    expect((await connect('dan').watch(server.code)).state().allowed).not.toContain('endGame');
    const cat = await connect('cat').join(server.code);
    await send(cat, 'endGame');
    expect(cat.state()).toMatchObject({ stage: 'finished', position: { view: { winners: [1, 2] } } });
    expect(new Operator(host).standings().at(-1)).toMatchObject({ name: 'ann', wins: 0 });
  });

  test('keeps its chat, while a live table and the lobby store none', async () => {
    const server = await tableOf(['ann', 'bob']);
    const [live] = await seated([server.connect('cat'), server.connect('dan')]);
    await server.clients[0].send({ type: 'say', text: 'Back on Sunday' });
    await live.send({ type: 'say', text: 'Unwritten' });
    await server.connect('eve').send({ type: 'say', text: 'Unwritten' });
    const { connect, folder } = await afterKill(server);
    expect((await connect('bob').join(server.code)).state().company).toMatchObject({
      isKept: true,
      chat: [{ name: 'ann', text: 'Back on Sunday' }],
    });
    const files = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.json'));
    expect(files.map((name) => fs.readFileSync(path.join(folder, name))).join()).not.toContain('Unwritten');
  });

  test('opens with the lines of the log that came since the player left', async () => {
    const server = await tableOf(['ann', 'bob']);
    const [ann, bob] = server.clients;
    await takeTurn(ann);
    const seen = ann.state().position.view.log.length;
    await ann.leave();
    await takeTurn(bob);
    const service = (await afterKill(server)).connect('ann');
    const back = await service.join(server.code);
    expect(back.newsFrom()).toBe(seen);
    await back.leave();
    expect((await service.join(server.code)).newsFrom()).toBeUndefined();
  });

  test('does not draw its player past the lobby', async () => {
    const { connect } = await tableOf(['ann', 'bob']);
    expect(await connect('ann').returnToSeat()).toBeUndefined();
  });
});

describe('the pace', () => {
  test('changes when all have agreed, and a wish can be taken back', async () => {
    const server = await tableOf(['ann', 'bob'], { chosen: { board: 'small' } });
    const [ann, bob] = server.clients;
    for (const client of [ann, ann, bob]) await send(client, 'changePace');
    expect(ann.state()).toMatchObject({
      terms: { pace: 'live' },
      paceChange: { askedBy: ['bob'], awaited: ['ann'] },
    });
    await send(ann, 'changePace');
    await until(bob, { terms: { pace: 'any-time' }, paceChange: undefined });
    await send(ann, 'changePace');

    const later = await afterKill(server);
    const [annBack, bobBack] = await Promise.all(
      ['ann', 'bob'].map((name) => later.connect(name).join(server.code)),
    );
    await send(bobBack, 'changePace');
    await until(annBack, { terms: { pace: 'live' } });
    later.clock.advance(180_000);
    expect(bobBack.state().allowed).toContain('bringInCpu');
  });

  test('gives a seat back from its stand-in when the game is adjourned', async () => {
    const { services, clients, clock } = await tableOf(['ann', 'bob', 'cat'], { chosen: {} });
    services[2].logOut();
    clock.advance(60_000);
    await send(clients[0], 'bringInCpu');
    for (const client of clients.slice(0, 2)) await send(client, 'changePace');
    await until(clients[0], { terms: { pace: 'any-time' }, seats: [{}, {}, { hasStandIn: false }] });
  });
});

describe('resigning', () => {
  test.each([ANY_TIME, {}])('leaves the others to play on, with %o', async (chosen) => {
    const { clients, services, host } = await tableOf(['ann', 'bob', 'cat'], { chosen });
    const [ann, ...others] = clients;
    await send(ann, 'resign');
    await ann.leave();
    expect([gamesOf(services[0]), await services[0].returnToSeat()]).toEqual([[], undefined]);
    await playToTheEnd(...others);
    expect(new Operator(host).standings().at(-1).name).toBe('ann');
  });

  test("is not open to a watcher, or as a move in someone else's name", async () => {
    const { clients, connect, code } = await tableOf(['ann', 'bob']);
    await expect(send(await connect('cat').watch(code), 'resign')).rejects.toThrow('cannot be done now');
    for (const type of ['resign', 'lapse'])
      await expect(move(clients[0], { type, seat: 1 })).rejects.toThrow('not a move');
  });
});

describe('the list of games', () => {
  test('has those that wait for the player, then unseen results, then those that wait for others', async () => {
    const { connect, clock } = await bareHost();
    const [ann, bob] = [connect('ann'), connect('bob')];
    const begin = async (...services) => {
      clock.advance(DAY);
      return seated(services, { chosen: ANY_TIME });
    };
    const [left, ended] = await begin(ann, bob);
    await left.leave();
    await send(ended, 'resign');
    const codes = [];
    for (const services of [
      [bob, ann],
      [ann, bob],
      [ann, bob],
    ])
      codes.push(codeOf((await begin(...services))[0]));
    expect(gamesOf(ann).map(({ code, isMyMove, hasWon }) => [code, isMyMove, hasWon])).toEqual([
      [codes[1], true, false],
      [codes[2], true, false],
      [codeOf(ended), false, true],
      [codes[0], false, false],
    ]);
    await (await ann.visit(codeOf(ended))).leave();
    expect(gamesOf(ann)).toHaveLength(3);
  });

  test('shows a result again when a rival asks for another game, which begins once both have', async () => {
    const { clients, services, connect, code } = await tableOf(['ann', 'bob']);
    await send(clients[0], 'resign');
    services[1].logOut();
    await send(clients[0], 'rematch');
    services[0].logOut();
    const bob = connect('bob');
    expect(gamesOf(bob)).toMatchObject([{ code, stage: 'finished', isMyMove: true, event: 'rematch' }]);
    const table = await bob.visit(code);
    await send(table, 'rematch');
    expect(table.state()).toMatchObject({
      stage: 'playing',
      terms: { pace: 'any-time' },
      seats: [{ name: 'ann' }, { wins: 1 }],
    });
  });

  test('takes 20, however the next would come, and leaves live games alone', async () => {
    const { connect } = await bareHost();
    const [ann, bob] = [connect('ann'), connect('bob')];
    const open = (service) => service.create(setupOf('zero', 'A,B', ANY_TIME));
    for (const _ of range(20)) await open(ann);
    const full = 'You already have 20 any-time games';
    await expect(open(ann)).rejects.toThrow(full);
    await expect(ann.join(codeOf(await open(bob)))).rejects.toThrow(full);
    const [live] = await seated([ann, bob]);
    await expect(send(live, 'changePace')).rejects.toThrow(full);
  });
});

test('a restart keeps a live table between games, with its tally, its queue and its removals', async () => {
  const server = await tableOf(['ann', 'bob'], { chosen: { board: 'small' } });
  const { clients, code } = server;
  const [ann, bob] = clients;
  await send(bob, 'resign');
  server.clock.advance(1000);
  for (const client of clients) await send(client, 'rematch');
  await send(bob, 'resign');
  await server.connect('cat').watch(code);
  await ann.send({ type: 'remove', name: 'cat' });
  await send(await server.connect('dan').watch(code), 'queue');

  const { connect } = await afterKill(server);
  const [annBack, bobBack] = [await connect('ann').returnToSeat(), await connect('bob').returnToSeat()];
  await connect('dan').watch(code);
  expect(annBack.state()).toMatchObject({
    stage: 'finished',
    seriesLength: 2,
    seats: [{ wins: 2 }, { wins: 0 }],
    queue: ['dan'],
    mayRemove: true,
  });
  await expect(connect('cat').watch(code)).rejects.toThrow('has removed you');
  for (const client of [annBack, bobBack]) await send(client, 'rematch');
  expect(annBack.state()).toMatchObject({ stage: 'playing', position: { view: { board: { size: 5 } } } });
});
