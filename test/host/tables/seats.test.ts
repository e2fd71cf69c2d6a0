import { describe, expect, test } from 'vitest';
import { Operator } from '../../../source/host/operator';
import { DAY } from '../../support/clock';
import { afterKill, bareHost } from '../../support/host';
import { setupOf } from '../../support/local';
import { ANY_TIME, gamesOf, inviting, namesAt, send, tableOf, until } from '../../support/tables';

const GRACE_MS = 60_000;
const LIVE = { chosen: {} };

describe('between two live games', () => {
  async function atTheResult() {
    const server = await tableOf(['ann', 'bob'], LIVE);
    await send(server.clients[0], 'resign');
    return server;
  }

  test.each([[[]], [['rematch']]])('someone who drops after %j keeps their seat', async (said) => {
    const { clients, services, connect, clock, code } = await atTheResult();
    const [ann, bob] = clients;
    for (const type of said) await send(ann, type);
    services[0].logOut();
    await send(bob, 'rematch');
    clock.advance(GRACE_MS - 1);
    expect(bob.state()).toMatchObject({ stage: 'finished', seats: [{ overdueAt: clock.now() + 1 }, {}] });
    const back = await connect('ann').visit(code);
    if (said.length === 0) await send(back, 'rematch');
    await until(bob, { stage: 'playing', seats: [{ name: 'ann' }, { name: 'bob' }] });
  });

  test('a seat goes to a CPU after the grace time, or at once if its player leaves', async () => {
    for (const goes of [({ services }) => services[0].logOut(), ({ clients }) => clients[0].leave()]) {
      const server = await atTheResult();
      await send(server.clients[1], 'rematch');
      await goes(server);
      if (server.clients[1].state().stage === 'finished') server.clock.advance(GRACE_MS);
      await until(server.clients[1], { stage: 'playing', seats: [{ name: 'CPU1' }, { name: 'bob' }] });
    }
  });

  test('a place in the queue outlasts a drop', async () => {
    const { clients, connect, code } = await atTheResult();
    for (const name of ['cat', 'dan']) await send(await connect(name).watch(code), 'queue');
    const eve = connect('eve');
    await send(await eve.watch(code), 'queue');
    eve.logOut();
    await connect('eve').watch(code);
    expect(clients[0].state().queue).toEqual(['cat', 'dan', 'eve']);
  });

  test('a restart keeps a yes, and the game still waits for whoever gave it', async () => {
    const server = await atTheResult();
    await send(server.clients[0], 'rematch');
    const { connect } = await afterKill(server);
    const bob = await connect('bob').returnToSeat();
    await send(bob, 'rematch');
    expect(bob.state().stage).toBe('finished');
    expect((await connect('ann').returnToSeat()).state().stage).toBe('playing');
  });
});

describe('a live table', () => {
  async function withBobAway() {
    const server = await bareHost();
    const ann = await server.connect('ann').create(setupOf('dice', 'A,B,C'));
    const { code } = ann.state();
    const bob = server.connect('bob');
    await bob.join(code);
    bob.logOut();
    await server.connect('cat').join(code);
    return { ...server, ann, code };
  }

  test('starts only with its people there, and calls whoever is missing', async () => {
    const { ann, connect } = await withBobAway();
    expect(ann.state()).toMatchObject({
      stage: 'waiting',
      seats: [{}, { isAway: true, isSpare: false }, {}],
    });
    expect(ann.state().allowed).toEqual(['withdraw']);
    const bob = connect('bob');
    expect(gamesOf(bob)).toMatchObject([{ event: 'invitation' }]);
    expect((await bob.returnToSeat()).state().stage).toBe('playing');
  });

  test('lets a newcomer have the seat after the grace time, and not before', async () => {
    const { ann, connect, clock, code } = await withBobAway();
    await expect(connect('dan').join(code)).rejects.toThrow('full');
    clock.advance(GRACE_MS);
    await connect('dan').join(code);
    expect([ann.state().stage, namesAt(ann)]).toEqual(['playing', ['ann', 'dan', 'cat']]);
  });

  test('takes a player in only if someone waits there', async () => {
    const { services, connect, clock, clients } = await tableOf(['ann', 'bob'], LIVE);
    await connect('cat').create(setupOf('dice', 'A'));
    expect(await connect('cat').returnToSeat()).toBeUndefined();
    services[0].logOut();
    clock.advance(DAY);
    const ann = connect('ann');
    await (await ann.returnToSeat()).leave();
    await clients[1].leave();
    expect([await ann.returnToSeat(), ann.state().unfinished.game]).toEqual([undefined, 'zero']);
  });
});

test('a game turns live only while all are there', async () => {
  const { clients, services, code } = await tableOf(['ann', 'bob']);
  await send(clients[0], 'changePace');
  await clients[0].leave();
  await send(clients[1], 'changePace');
  expect(clients[1].state()).toMatchObject({ terms: ANY_TIME, paceChange: { awaited: ['ann'] } });
  expect(gamesOf(services[0])).toMatchObject([{ isMyMove: true }]);
  expect((await services[0].join(code)).state().terms.pace).toBe('live');
});

test('whoever resigns comes below someone who is back from a stand-in, on the screen and in the standings', async () => {
  const { clients, services, connect, clock, code, host } = await tableOf(['bob', 'ann'], LIVE);
  const ann = clients[1];
  services[0].logOut();
  clock.advance(GRACE_MS);
  await send(ann, 'bringInCpu');
  await until(ann, { position: { view: { toMove: 1 } } });
  await connect('bob').join(code);
  await send(ann, 'resign');
  const [first, second] = new Operator(host).standings();
  expect([first, second]).toMatchObject([
    { name: 'bob', wins: 1 },
    { name: 'ann', wins: 0 },
  ]);
  expect(ann.state()).toMatchObject({
    position: { placing: { places: [1, 2], winners: [0] } },
    ratingChanges: [first, second].map(({ rating }) => ({ rating, change: rating - 1000 })),
  });
});

describe('a seat that is kept for a friend', () => {
  async function keptForBob(chosen = ANY_TIME) {
    const server = await bareHost();
    const [ann, bob] = [server.connect('ann'), server.connect('bob')];
    const table = await ann.create(inviting('bob', chosen));
    return { ...server, ann, bob, table, code: table.state().code };
  }

  test.each([ANY_TIME, {}])('is in their list, and nobody else can take it, with %o', async (chosen) => {
    const server = await keptForBob(chosen);
    const { connect } = await afterKill(server);
    const [cat, bob] = [connect('cat'), connect('bob')];
    await expect(cat.join(server.code)).rejects.toThrow('full');
    expect((await cat.visit(server.code)).state().allowed).toEqual([]);
    expect(gamesOf(bob)).toMatchObject([{ event: 'invitation', isMyMove: true, rivals: ['ann'] }]);
    await connect('ann').join(server.code);
    const table = await bob.visit(server.code);
    expect(table.state().allowed).toEqual(['accept', 'decline']);
    await send(table, 'accept');
    expect(table.state()).toMatchObject({ stage: 'playing', seats: [{ name: 'ann' }, { isMine: true }] });
  });

  test('that is declined tells its opener, and goes to others only on their word', async () => {
    const { ann, bob, table, code, connect } = await keptForBob();
    await table.leave();
    await send(await bob.visit(code), 'decline');
    expect([gamesOf(bob), gamesOf(ann)]).toMatchObject([[], [{ unread: 1 }]]);
    await expect(connect('cat').join(code)).rejects.toThrow('full');
    await send(await ann.visit(code), 'openSeats');
    expect((await connect('cat').join(code)).state().stage).toBe('playing');
  });

  test('can be for anyone played with or in sight, and for no stranger', async () => {
    const { services, connect } = await tableOf(['ann', 'bob'], { chosen: { table: 'private' } });
    services[1].logOut();
    connect('dan').logOut();
    connect('cat');
    expect(services[0].friends()).toEqual(['bob', 'cat']);
    await expect(services[0].create(inviting('dan'))).rejects.toThrow('You know nobody called "dan"');
  });

  test("cannot be for someone who is only at other people's private table", async () => {
    const { services, connect } = await tableOf(['ann', 'bob'], { chosen: { table: 'private' } });
    services[1].logOut();
    expect(connect('cat').friends()).toEqual(['ann']);
  });

  test("counts toward the friend's limit only once they accept", async () => {
    const { connect } = await bareHost({ limits: { 'max-games': 1 } });
    const [ann, bob] = [connect('ann'), connect('bob')];
    const { code } = (await ann.create(inviting('bob', ANY_TIME))).state();
    await bob.create(setupOf('dice', 'A,B', ANY_TIME));
    await expect(send(await bob.visit(code), 'accept')).rejects.toThrow('You already have 1 any-time game');
  });
});

test('a rematch that is declined asks the others again', async () => {
  const { clients, services } = await tableOf(['ann', 'bob']);
  const [ann, bob] = clients;
  await send(ann, 'resign');
  await send(ann, 'rematch');
  await send(bob, 'decline');
  await bob.leave();
  expect(gamesOf(services[1])).toEqual([]);
  expect(ann.state()).toMatchObject({ stage: 'finished', company: { chat: [{ name: 'bob' }] } });
  expect(ann.state().allowed).toContain('rematch');
});
