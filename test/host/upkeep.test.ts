import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { range } from '../../source/base/arrays';
import { bareHost } from '../support/host';
import { archiveIn, setupOf } from '../support/local';
import { playToTheEnd, seated } from '../support/tables';
import { waitUntil } from '../support/waiting';

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
const SOLITAIRE = setupOf('dice', 'A');

describe('at --max-disk', () => {
  /** A host of one megabyte with room for a few files more. */
  async function nearlyFull(files = 4) {
    const server = await bareHost({ limits: { 'max-disk': 1 } });
    const { folder, host } = server;
    await waitUntil(() => host.disk.behind.size === 0);
    const used = fs.readdirSync(folder).length;
    fs.writeFileSync(path.join(folder, 'ballast'), Buffer.alloc(1024 * 1024 - (files + used) * 4096));
    await host.diskUse.measure();
    return server;
  }

  test('new games are refused with the reason, running ones finish, and a new key stores nothing', async () => {
    const { connect, log, folder, host } = await nearlyFull(6);
    const [ann, bob] = await seated([connect('ann'), connect('bob')]);
    await connect('ann').create(SOLITAIRE);
    await waitUntil(() => host.disk.behind.size === 0);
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
    const { connect, clock, folder, log } = await nearlyFull();
    for (const name of ['ann', 'bob', 'cat', 'dan']) connect(name);
    await expect(connect('ann').create(SOLITAIRE)).rejects.toThrow('no room');
    fs.rmSync(path.join(folder, 'ballast'));
    clock.advance(60_000);
    await waitUntil(() => log.includes('the folder has room again'));
    expect((await connect('ann').create(SOLITAIRE)).state().stage).toBe('playing');
  });
});

describe('releases', () => {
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
    const restart = async ({ daysOff = 0, limits = { 'release-days': 1 } } = {}) => {
      server.clock.advance(daysOff * DAY_MS);
      return bareHost({ ...server, limits });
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

  const EVERYONE = ['ann', 'bob', 'cat', 'dan'];

  /** Stops the host after it has run for so long. */
  async function runFor(server, hours) {
    for (const _ of range(hours)) server.clock.advance(HOUR_MS);
    await server.host.shutDown();
    return server;
  }

  test('a key that never finished a game loses its name and its own games, and nobody else loses anything', async () => {
    const { restart } = await visitedOnce();
    expect(namesOn(await runFor(await restart(), 24))).toEqual(EVERYONE);
    const visited = await restart({ limits: {} });
    visited.connect('dan');
    await runFor(visited, 0);

    const late = await runFor(await restart(), 1);
    expect([namesOn(late), await gamesOn(late)]).toEqual([
      ['ann', 'dan'],
      ['ann', 'ann+bob', 'dan'],
    ]);
    expect(late.log).toEqual(['released 2 names and 2 abandoned games']);
    expect(fs.readdirSync(path.join(late.folder, 'players'))).toHaveLength(2);
    expect((await restart()).connect('cat', 'a new key').state().host.ownName).toBe('cat');
  });

  test('nothing goes unless the operator asks for it', async () => {
    const server = await runFor(await (await visitedOnce()).restart({ limits: {} }), 24 * 40);
    expect([namesOn(server), (await gamesOn(server)).length]).toEqual([EVERYONE, 5]);
  });

  test('someone who is connected is not away', async () => {
    const server = await (await visitedOnce()).restart();
    server.connect('dan');
    expect(namesOn(await runFor(server, 25))).toEqual(['ann', 'dan']);
  });

  test('someone who leaves while their settings are being written is away', async () => {
    const server = await (await visitedOnce()).restart();
    const dan = server.host.welcome({ userName: 'dan', fingerprint: 'key of dan' });
    const writing = dan.preferences.update({ speed: 'fast' });
    dan.leave();
    await writing;
    expect(namesOn(await runFor(server, 25))).toEqual(['ann']);
  });

  test("the host's downtime does not count, and neither does a jump of its clock", async () => {
    const server = await (await visitedOnce()).restart({ daysOff: 400 });
    server.clock.advance(400 * DAY_MS);
    await runFor(server, 20);
    expect([namesOn(server), (await gamesOn(server)).length]).toEqual([EVERYONE, 5]);
  });

  test.each([
    ['cut off', (file) => fs.truncateSync(file, 100)],
    ['newer', (file) => fs.writeFileSync(file, '{"version":2}')],
    ['unreadable', (file) => [fs.rmSync(file), fs.symlinkSync('nowhere', file)]],
  ])('nothing goes while a record is %s, and the log names it', async (_, spoil) => {
    const { restart, folder } = await visitedOnce();
    const { id } = (await archiveIn(folder).list()).games.find(({ finished }) => finished);
    spoil(archiveIn(folder).fileOf(id));
    const server = await runFor(await restart(), 25);
    expect([namesOn(server), (await gamesOn(server)).length]).toEqual([EVERYONE, 4]);
    expect(server.log).toEqual([
      expect.stringContaining(id),
      expect.stringMatching(`nothing is released.*${id}`),
    ]);
  });

  test('nothing goes while the games are on a disk that is not there', async () => {
    const { restart, folder } = await visitedOnce();
    const server = await restart();
    fs.rmSync(path.join(folder, 'games'), { recursive: true });
    fs.symlinkSync('unplugged', path.join(folder, 'games'));
    expect(namesOn(await runFor(server, 25))).toEqual(EVERYONE);
    expect(server.log[0]).toMatch('games: it is a link to something that is not there');
  });
});
