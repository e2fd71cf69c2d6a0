import { describe, expect, test } from 'vitest';
import { Refusal } from '../../source/base/refusal';
import { bareHost } from '../support/host';
import { local, setupOf } from '../support/local';
import { namesAt, playToTheEnd, seated, until } from '../support/tables';

/** A finished game of these players, and a way to watch it. */
async function finished(names, how, options) {
  const server = await bareHost(options);
  const clients = await seated(
    names.map((name) => server.connect(name)),
    how,
  );
  const { code } = clients[0].state();
  const watcher = (name) => server.connect(name).watch(code);
  const queued = async (name) => {
    const client = await watcher(name);
    await client.send({ type: 'queue' });
    return client;
  };
  await playToTheEnd(...clients);
  return { ...server, clients, code, watcher, queued };
}

async function agree(...clients) {
  for (const client of clients) await client.send({ type: 'rematch' });
}

test('a rematch waits for everyone who is there, and starts when the last holdout leaves', async () => {
  const [ann, bob] = (await finished(['ann', 'bob'])).clients;
  await agree(ann);
  expect(bob.state()).toMatchObject({
    stage: 'finished',
    next: { seats: [{ hasAgreed: true }, { hasAgreed: false }] },
  });
  await bob.leave();
  await until(ann, { stage: 'playing', gamesBegun: 2, seats: [{ name: 'ann' }, { name: 'CPU1' }] });
});

describe('the queue', () => {
  test('gets the seat of someone who has left before a CPU does', async () => {
    const {
      clients: [ann, bob],
      queued,
    } = await finished(['ann', 'bob']);
    const cat = await queued('cat');
    await bob.leave();
    await agree(ann);
    expect(cat.state()).toMatchObject({ queue: [], seats: [{ name: 'ann' }, { name: 'cat', isMine: true }] });
  });

  test("fills unused seats and then the CPUs', in its order, and never a fifth", async () => {
    const {
      clients: [ann, bob],
      queued,
    } = await finished(['ann', 'bob'], { cpus: ['random'] });
    for (const name of ['cat', 'dan', 'eve']) await queued(name);
    await agree(ann, bob);
    expect([namesAt(ann), ann.state().queue]).toEqual([['ann', 'bob', 'dan', 'cat'], ['eve']]);
  });

  test('forgets someone who leaves it, or leaves the table', async () => {
    const {
      clients: [ann],
      queued,
    } = await finished(['ann', 'bob']);
    const [cat, dan] = [await queued('cat'), await queued('dan')];
    await expect(cat.send({ type: 'queue' })).rejects.toThrow(Refusal);
    await cat.send({ type: 'unqueue' });
    await dan.leave();
    expect(ann.state().queue).toEqual([]);
  });

  test('gets the seat of someone who sits out, who stays to watch', async () => {
    const {
      clients: [ann, bob],
      queued,
    } = await finished(['ann', 'bob']);
    await expect(bob.send({ type: 'sitOut' })).rejects.toThrow(Refusal);
    await queued('cat');
    await bob.send({ type: 'sitOut' });
    await agree(ann);
    expect(bob.state()).toMatchObject({ stage: 'playing', allowed: ['queue'] });
    expect(namesAt(bob)).toEqual(['ann', 'cat']);
  });

  test('takes the table over when its players have all gone, once it agrees to', async () => {
    const { clients, queued } = await finished(['ann', 'bob']);
    const cat = await queued('cat');
    await expect(agree(cat)).rejects.toThrow(Refusal);
    for (const client of clients) await client.leave();
    await agree(cat);
    expect(namesAt(cat)).toEqual(['cat', 'CPU1']);
  });

  test('is no way past the limit on tables', async () => {
    const { connect, queued } = await finished(['ann', 'bob'], {}, { limits: { 'max-tables': 1 } });
    await connect('cat').create(setupOf('dice', 'Cat'));
    await expect(queued('cat')).rejects.toThrow('You already sit at 1 table');
  });

  test('at a waiting table is an open seat', async () => {
    const { connect } = await bareHost();
    const ann = await connect('ann').create(setupOf('zero', 'A,B'));
    await (await connect('bob').watch(ann.state().code)).send({ type: 'queue' });
    expect(namesAt(ann)).toEqual(['ann', 'bob']);
  });
});

describe('a proposal', () => {
  const DICE = { game: 'dice', chosen: { ending: 'everyone' }, cpus: ['expert'] };

  test('switches the game at the same table, once those who had agreed to the old one agree again', async () => {
    const {
      clients: [ann, bob, cat],
      code,
    } = await finished(['ann', 'bob', 'cat']);
    await agree(ann, cat);
    await bob.send({ type: 'propose', proposal: DICE });
    expect(ann.state()).toMatchObject({ stage: 'finished', next: { proposal: { by: 'bob', game: 'dice' } } });
    await agree(ann, cat);
    expect(ann.state()).toMatchObject({
      game: 'dice',
      code,
      position: { view: { options: { ending: 'everyone' } } },
    });
    expect(ann.state().seats.map(({ name, cpu }) => cpu ?? name)).toEqual(['ann', 'bob', 'cat', 'expert']);
  });

  test("is refused if it could not start, or is a watcher's", async () => {
    const {
      clients: [ann],
      watcher,
    } = await finished(['ann', 'bob']);
    for (const wrong of [
      { game: 'zero', chosen: { board: 'nowhere' }, cpus: [] },
      { ...DICE, cpus: ['random'] },
    ])
      await expect(ann.send({ type: 'propose', proposal: wrong })).rejects.toThrow(Refusal);
    await expect((await watcher('cat')).send({ type: 'propose', proposal: DICE })).rejects.toThrow(Refusal);
    expect(ann.state().next.proposal).toBeUndefined();
  });
});

describe('the opener', () => {
  test('alone can remove someone before the start, who then cannot come back or listen in', async () => {
    const { connect } = await bareHost();
    const ann = await connect('ann').create(setupOf('zero', 'A,B,C'));
    const { code } = ann.state();
    const bob = await connect('bob').join(code);
    await expect(bob.send({ type: 'remove', name: 'ann' })).rejects.toThrow(Refusal);
    await ann.send({ type: 'remove', name: 'bob' });
    await ann.send({ type: 'say', text: 'He has gone' });
    expect(namesAt(ann)).toEqual(['ann', undefined, undefined]);
    expect(bob.state()).toMatchObject({
      stage: 'closed',
      closeReason: expect.stringContaining('removed you'),
      company: { chat: [] },
    });
    await expect(bob.send({ type: 'say', text: 'Hey' })).rejects.toThrow(Refusal);
    for (const way of ['join', 'watch'])
      await expect(connect('bob')[way](code)).rejects.toThrow('removed you');
  });

  test('can do so between games, but not during one', async () => {
    const {
      clients: [ann, bob],
      queued,
    } = await finished(['ann', 'bob']);
    await queued('cat');
    await ann.send({ type: 'remove', name: 'cat' });
    await agree(ann, bob);
    expect(namesAt(ann)).toEqual(['ann', 'bob']);
    await expect(ann.send({ type: 'remove', name: 'bob' })).rejects.toThrow(Refusal);
  });
});

describe('a series', () => {
  const tally = (client) => client.state().seats.map(({ wins }) => wins);
  const winners = (client) => client.state().position.view.winners;

  test('counts the wins of the same players, and starts anew with others', async () => {
    const {
      clients: [ann, bob],
      queued,
    } = await finished(['ann', 'bob']);
    const won = [...winners(ann)];
    await agree(ann, bob);
    await playToTheEnd(ann, bob);
    won.push(...winners(ann));
    expect(tally(bob)).toEqual([0, 1].map((seat) => won.filter((winner) => winner === seat).length));
    expect(bob.state().seriesLength).toBe(2);
    await queued('cat');
    await agree(ann, bob);
    expect([tally(bob), bob.state().seriesLength]).toEqual([[0, 0, 0], 0]);
  });

  test('is kept at this computer too', async () => {
    const [client] = await seated([local().service], { cpus: ['random'] });
    await playToTheEnd(client);
    const [winner] = winners(client);
    await agree(client);
    expect(tally(client)).toEqual([0, 0].with(winner, 1));
  });
});
