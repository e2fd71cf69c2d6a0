import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { scratchFolder } from '../support/files';
import { bareHost } from '../support/host';
import { setupOf } from '../support/local';
import { playToTheEnd, seated } from '../support/tables';

const DAY_MS = 24 * 60 * 60 * 1000;
const SOLITAIRE = setupOf('dice', 'A');

describe('at --max-disk', () => {
  /** A host of one megabyte with room for a few files more. */
  function nearlyFull() {
    const folder = scratchFolder();
    fs.writeFileSync(path.join(folder, 'ballast'), Buffer.alloc(1024 * 1024 - 4 * 4096));
    return bareHost({ folder, limits: { 'max-disk': 1 } });
  }

  test('new games are refused with the reason, running ones finish, and a new key stores nothing', async () => {
    const { connect, log, folder, host } = await nearlyFull();
    const [ann, bob] = await seated([connect('ann'), connect('bob')]);
    await connect('ann').create(SOLITAIRE);
    const cat = connect('cat');
    await expect(cat.create(SOLITAIRE)).rejects.toThrow('no room to store a new game');
    await expect(cat.daily()).rejects.toThrow('no room to store a new game');
    await cat.remember({ speed: 'fast' });
    await playToTheEnd(ann, bob);
    expect(ann.state()).toMatchObject({ stage: 'finished', position: { saved: 'yes' } });
    await expect(ann.send({ type: 'rematch' })).rejects.toThrow('no room to store a new game');
    await host.shutDown();
    expect(['games', 'players'].map((name) => fs.readdirSync(path.join(folder, name)).length)).toEqual([
      2, 2,
    ]);
    expect(log.filter((line) => line.includes('--max-disk'))).toHaveLength(1);
  });

  test('a table that was already waiting does not start', async () => {
    const { connect } = await nearlyFull();
    const ann = await connect('ann').create(setupOf('zero', 'A,B'));
    for (const name of ['bob', 'cat', 'dan']) connect(name);
    await ann.send({ type: 'fillWithCpus' });
    expect(ann.state().closeReason).toMatch('no room to store a new game');
  });

  test('room that the operator makes is noticed within a minute', async () => {
    const { connect, clock, folder } = await nearlyFull();
    for (const name of ['ann', 'bob', 'cat', 'dan']) connect(name);
    await expect(connect('ann').create(SOLITAIRE)).rejects.toThrow('no room');
    fs.rmSync(path.join(folder, 'ballast'));
    clock.advance(60_000);
    expect((await connect('ann').create(SOLITAIRE)).state().stage).toBe('playing');
  });
});

describe('after --release-days', () => {
  /** Ann has finished a game. Bob left one with her, and one of his own. Cat and Dan left one each. */
  async function visitedOnce() {
    const server = await bareHost();
    const visit = async (names, play) => {
      const players = names.map((userName) =>
        server.host.welcome({ userName, fingerprint: `key of ${userName}` }),
      );
      const services = players.map(server.window);
      const clients = await seated(services, { cpus: ['random'] });
      await play?.(...clients);
      for (const service of services) service.close();
      for (const player of players) player.leave();
    };
    await visit(['ann'], playToTheEnd);
    for (const names of [['ann', 'bob'], ['bob'], ['cat'], ['dan']]) await visit(names);
    await server.host.shutDown();
    const restart = async (days) => {
      server.clock.advance(days * DAY_MS);
      return bareHost(server);
    };
    return { ...server, restart };
  }
  const gamesOn = async ({ host }) =>
    (await host.archive.list()).games
      .map(({ seats }) =>
        seats
          .slice(0, -1)
          .map(({ name }) => name)
          .join('+'),
      )
      .sort();
  const namesOn = ({ host: { roster } }) => roster.ids.map((id) => roster.nameOf(id)).sort();

  test('a key that never finished a game loses its name and its own games, and nobody else loses anything', async () => {
    const { restart } = await visitedOnce();
    const early = await restart(30);
    expect(namesOn(early)).toEqual(['ann', 'bob', 'cat', 'dan']);
    early.connect('dan');
    await early.host.shutDown();

    const late = await restart(1);
    expect([namesOn(late), await gamesOn(late)]).toEqual([
      ['ann', 'dan'],
      ['ann', 'ann+bob', 'dan'],
    ]);
    expect(late.log).toEqual(['released 2 names and 2 abandoned games']);
    expect(fs.readdirSync(path.join(late.folder, 'players'))).toHaveLength(2);
    expect(late.connect('cat', 'a new key').state().host.ownName).toBe('cat');
  });

  test("a running host releases them at the day's first login, but not from someone who is connected", async () => {
    const server = await (await visitedOnce()).restart(0);
    server.connect('dan');
    server.clock.advance(31 * DAY_MS);
    server.connect('cat');
    await vi.waitFor(() => expect(namesOn(server)).toEqual(['ann', 'cat', 'dan']));
    expect(server.connect('cat').state().unfinished).toBeDefined();
  });

  test('with no note of their last visit, the days are counted from now', async () => {
    const { restart, folder } = await visitedOnce();
    fs.rmSync(path.join(folder, 'visits.json'));
    const upgraded = await restart(400);
    expect(await gamesOn(upgraded)).toHaveLength(5);
    await upgraded.host.shutDown();
    expect(namesOn(await restart(31))).toEqual(['ann']);
  });
});
