import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { Operator } from '../../../source/host/operator';
import { idOf } from '../../../source/match/holders';
import { DAY } from '../../support/clock';
import { failWrites, holdWrites } from '../../support/files';
import { afterKill, bareHost, folderAfterKill, host } from '../../support/host';
import { setupOf } from '../../support/local';
import { ANY_TIME, gamesOf, send, tableOf, takeTurn, until } from '../../support/tables';
import { waitUntil } from '../../support/waiting';

const say = (client, text) => client.send({ type: 'say', text });
const fileOf = (folder, code) => path.join(folder, 'tables', `${code}.json`);
const HOUR = DAY / 24;

describe('what a table shows', () => {
  test.each([
    ['a message', { type: 'say', text: 'Hello' }, (state) => state.company.chat.length > 0],
    ['a vote on the pace', { type: 'changePace' }, (state) => state.paceChange !== undefined],
  ])('was saved first: %s', async (_, command, isShown) => {
    const { clients, host } = await tableOf(['ann', 'bob']);
    await clients[0].send({ type: 'mute', name: 'bob', isMuted: false });
    await waitUntil(() => host.disk.behind.size === 0);
    const disk = holdWrites('tables');
    const sent = clients[1].send(command);
    await disk.reached;
    expect(clients.map((client) => isShown(client.state()))).toEqual([false, false]);
    disk.release();
    await sent;
    expect(clients.map((client) => isShown(client.state()))).toEqual([true, true]);
  });

  test('or is marked as unsaved, at once and at the goodbye, until it has caught up', async () => {
    const server = await bareHost();
    const ann = server.connect('ann');
    const mend = failWrites('ENOSPC', 'tables');
    const table = await ann.create(setupOf('dice', 'A,B', ANY_TIME));
    const warning = expect.stringContaining('is not saved: the disk is full');
    expect([table.state().warning, ...ann.goodbyeLines]).toEqual([warning, warning]);
    mend();
    server.clock.advance(3000);
    await until(table, { warning: undefined });
    expect(gamesOf((await afterKill(server)).connect('ann'))).toHaveLength(1);
  });

  test('of a live chat is kept once the game is adjourned', async () => {
    const server = await tableOf(['ann', 'bob'], { chosen: {} });
    await say(server.clients[0], 'Tomorrow at 8?');
    for (const client of server.clients) await send(client, 'changePace');
    const bob = await (await afterKill(server)).connect('bob').join(server.code);
    expect(bob.state().company.chat).toMatchObject([{ text: 'Tomorrow at 8?' }]);
  });
});

test('a host that stops on a full disk writes nothing afterward, and leaves no timer', async () => {
  const { clients, services, host, clock, folder } = await tableOf(['ann', 'bob']);
  const mend = failWrites('ENOSPC');
  await takeTurn(clients[0]);
  expect(await host.shutDown()).not.toEqual([]);
  mend();
  const files = () =>
    fs.readdirSync(folder, { recursive: true }).map((name) => fs.statSync(path.join(folder, name)).mtimeMs);
  const before = files();
  await expect(services[0].remember({ speed: 'fast' })).rejects.toThrow('not saved');
  for (const service of services) service.logOut();
  await waitUntil(() => [...host.disk.behind].every(({ running }) => !running));
  expect([clock.pending, files()]).toEqual([0, before]);
});

describe("after a kill between a record's write and its table's, the record is right", () => {
  /** Does these steps, and starts again with the table's file as it was before them. */
  async function killedDuring(server, code, steps) {
    const before = fs.readFileSync(fileOf(await folderAfterKill(server), code));
    await steps();
    const folder = await folderAfterKill(server);
    fs.writeFileSync(fileOf(folder, code), before);
    return bareHost({ folder, clock: server.clock });
  }

  test('that the first game has begun', async () => {
    const server = await bareHost();
    const { code } = (await server.connect('ann').create(setupOf('zero', 'A,B', ANY_TIME))).state();
    const { connect } = await killedDuring(server, code, () => server.connect('bob').join(code));
    expect(connect('cat').state().host.tables).toEqual([]);
    expect(gamesOf(connect('bob'))).toMatchObject([{ stage: 'playing', rivals: ['ann'] }]);
  });

  test('that a rematch has, so no yes is used twice', async () => {
    const server = await tableOf(['ann', 'bob']);
    const [ann, bob] = server.clients;
    await send(ann, 'resign');
    await send(ann, 'rematch');
    const { connect } = await killedDuring(server, server.code, () => send(bob, 'rematch'));
    const back = await connect('bob').join(server.code);
    await send(back, 'resign');
    await send(back, 'rematch');
    expect(back.state()).toMatchObject({ stage: 'finished', seriesLength: 2 });
  });

  test('that the pace has changed, so no vote is used twice', async () => {
    const server = await tableOf(['ann', 'bob'], { chosen: {} });
    await send(server.clients[0], 'changePace');
    const { connect } = await killedDuring(server, server.code, () => send(server.clients[1], 'changePace'));
    expect((await connect('bob').join(server.code)).state()).toMatchObject({
      terms: ANY_TIME,
      paceChange: undefined,
    });
  });
});

describe('a clock that is corrected', () => {
  test('changes no order, rating or tally', async () => {
    const server = await tableOf(['ann', 'bob'], { chosen: {} });
    const [ann, bob] = server.clients;
    await send(bob, 'resign');
    server.clock.shift(-HOUR);
    for (const client of [ann, bob]) await send(client, 'rematch');
    await send(ann, 'resign');
    const folder = await folderAfterKill(server);
    for (const lost of ['', 'tables', 'time.json']) {
      if (lost) fs.rmSync(path.join(folder, lost), { recursive: true });
      const { host, connect } = await bareHost({ folder, clock: server.clock });
      expect(new Operator(host).standings()).toEqual(new Operator(server.host).standings());
      const { position, seriesLength } = (await connect('ann').join(server.code)).state();
      expect([position.view.winners, seriesLength]).toEqual([[1], lost ? 1 : 2]);
      await host.shutDown();
    }
  });

  test.each([
    [-30 * DAY, 'runs'],
    [-30 * DAY, 'is stopped'],
    [900 * DAY, 'runs'],
    [900 * DAY, 'is stopped'],
  ])('by %i ms while the host %s moves no deadline by more than a day', async (error, host) => {
    const server = await tableOf(['ann', 'bob']);
    const { clock, code } = server;
    clock.shift(error);
    clock.advance(HOUR);
    await takeTurn(server.clients[0]);
    clock.shift(-error);
    const ann =
      host === 'runs' ? server.clients[0] : await (await afterKill(server)).connect('ann').join(code);
    const mayEnd = [];
    for (const days of [12.9, 1.1]) {
      clock.advance(days * DAY + 1);
      mayEnd.push(ann.state().allowed.includes('endGame'));
    }
    expect(mayEnd).toEqual([false, true]);
  });
});

describe('a file that is lost', () => {
  test("gives a player's name back from their game", async () => {
    const server = await tableOf(['ann', 'bob']);
    const folder = await folderAfterKill(server);
    fs.rmSync(path.join(folder, 'players', `${idOf('key of ann')}.json`));
    const { connect } = await bareHost({ folder });
    expect([connect('ann', 'other key').ownName(), connect('someone', 'key of ann').ownName()]).toEqual([
      'ann2',
      'ann',
    ]);
  });

  test('is named in the log if it held the invitation of a host that has players', async () => {
    const first = await host({ web: {} });
    first.connect('ann');
    const folder = await folderAfterKill(first);
    fs.rmSync(path.join(folder, 'access.json'));
    const { log } = await host({ folder, web: {} });
    expect([first.log, log]).toEqual([[], [expect.stringContaining('access.json was missing')]]);
  });
});

test('a host does not start with a damaged list of devices, which would let in those that were signed out', async () => {
  const folder = await folderAfterKill(await host({ web: {} }));
  fs.truncateSync(path.join(folder, 'access.json'), 20);
  await expect(bareHost({ folder })).rejects.toThrow('access.json: it is damaged. Restore it, or delete it');
  expect(fs.statSync(path.join(folder, 'access.json')).size).toBe(20);
});

test("a table's file from a newer Tenfold is left alone, and its game goes on under a warning", async () => {
  const server = await tableOf(['ann', 'bob']);
  const folder = await folderAfterKill(server);
  fs.writeFileSync(fileOf(folder, server.code), '{"version":3}');
  const ann = await (await bareHost({ folder })).connect('ann').join(server.code);
  await say(ann, 'Hello');
  await takeTurn(ann);
  expect([ann.state().warning, fs.readFileSync(fileOf(folder, server.code), 'utf8')]).toEqual([
    expect.stringContaining('is not saved'),
    '{"version":3}',
  ]);
});
