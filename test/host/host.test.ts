import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { range } from '../../source/base/arrays';
import { NO_FILE } from '../../source/match/match';
import { failWrites, scratchFolder } from '../support/files';
import { bareHost, host as sshHost } from '../support/host';
import { archiveIn, pick, setupOf } from '../support/local';
import { waitFor, waitUntil } from '../support/waiting';

const AGAINST_A_CPU = setupOf('zero', 'Ann,cpu:random');

test('a second host on one folder is refused, however long its path, until the first has stopped', async () => {
  const folder = path.join(scratchFolder(), 'deep'.repeat(40));
  const first = await bareHost({ folder });
  const { code } = (await first.connect('ann').create(setupOf('zero', 'Ann,Bob'))).state();
  await expect(bareHost({ folder })).rejects.toThrow('Another host is already running');
  await expect(bareHost({ folder })).rejects.toThrow('Another host is already running');
  await first.host.shutDown();
  expect((await bareHost({ folder })).host.tables.withCode(code).stage).toBe('waiting');
});

test('a host that is restored with nothing but its records resumes them at its first start', async () => {
  const first = await bareHost();
  await pick(await first.connect('ann').create(AGAINST_A_CPU), 4);
  const folder = scratchFolder();
  fs.cpSync(path.join(first.folder, 'games'), path.join(folder, 'games'), { recursive: true });
  const table = await (await bareHost({ folder })).connect('ann').returnToSeat(true);
  expect(table.state().position.view.picks).toHaveLength(1);
});

test('a game at the limit on moves is not offered again, unless the limit is raised', async () => {
  const { connect, host, folder } = await bareHost({ limits: { 'max-moves': 2 } });
  const ann = connect('ann');
  const table = await ann.create(AGAINST_A_CPU);
  for (const column of [0, 1]) await pick(table, column);
  await table.leave();
  expect(ann.state().unfinished).toBeUndefined();
  expect(await ann.returnToSeat()).toBeUndefined();
  await expect(ann.resume((await ann.study.list()).games[0].id)).rejects.toThrow('limit on moves');
  await host.shutDown();
  expect((await bareHost({ folder })).connect('ann').state().unfinished).toBeDefined();
});

test('a host that cannot save tells its operator once, and catches up after everyone has left', async () => {
  const { connect, log, clock, folder } = await bareHost();
  const ann = connect('ann');
  const table = await ann.create(AGAINST_A_CPU);
  const mend = failWrites('ENOSPC');
  for (const column of [0, 1]) await pick(table, column);
  ann.close();
  expect(log.filter((line) => line.includes('cannot save'))).toEqual([
    expect.stringMatching(/^cannot save the game zero-\S+: the disk is full\. Trying again\.$/),
  ]);
  mend();
  clock.advance(3000);
  await waitFor(() => expect(log.at(-1)).toMatch(/^saved the game zero-\S+ after all$/));
  expect((await archiveIn(folder).list()).games[0].moveCount).toBe(2);
});

test('at shutdown, only those whose games are saved hear that they can go on', async () => {
  const server = await sshHost();
  const [ann, bob] = [
    await server.visit('ann', { command: 'zero' }),
    await server.visit('bob', { command: 'zero' }),
  ];
  await Promise.all([ann.sees('Board'), bob.sees('Board')]);
  failWrites('ENOSPC');
  ann.press('enter');
  await ann.sees('Not saved');
  const stopped = server.stop();
  await Promise.all([ann.sees('could not save your latest moves'), bob.sees('can go on with your games')]);
  server.clock.advance(10_000);
  expect(await stopped).toEqual([expect.stringMatching(/^the game zero-\S+: the disk is full$/)]);
});

/** Notes the turn of the event loop in which each of these is told of a change. */
function turnsTold(sources) {
  const told = [];
  let turn = 0;
  const count = () => {
    turn++;
    if (told.length < sources.length) setImmediate(count);
  };
  count();
  for (const [index, source] of sources.entries()) source.subscribe(() => told.push({ index, turn }));
  return waitUntil(() => told.length >= sources.length && told);
}

test('lobbies are redrawn one at a time, with keys let in between', async () => {
  const { connect } = await bareHost();
  const idlers = range(3).map((number) => connect(`idler${number}`));
  const telling = turnsTold(idlers);
  await idlers[0].rename('first');
  const queued = (await telling).slice(1);
  expect(queued[1].turn).toBeGreaterThan(queued[0].turn);
});

test("a message leaves the lobby's lists as they are, so that only its chat is drawn again", async () => {
  const { connect } = await bareHost();
  const [ann, bob] = [connect('ann'), connect('bob')];
  const before = ann.state();
  await bob.send({ type: 'say', text: 'Hello' });
  const { host, company } = ann.state();
  expect(company.chat).toMatchObject([{ text: 'Hello' }]);
  expect([host === before.host, company.people === before.company.people]).toEqual([true, true]);
});

test("a mute also hides what was said from the player's other window", async () => {
  const { connect } = await bareHost();
  const [one, other, bob] = ['ann', 'ann', 'bob'].map((name) => connect(name));
  await bob.send({ type: 'say', text: 'Hello' });
  expect(other.state().company.chat).toHaveLength(1);
  await one.send({ type: 'mute', name: 'bob', isMuted: true });
  expect(other.state().company.chat).toEqual([]);
});

test("spectators are redrawn in the same way, and the table's players first", async () => {
  const { connect } = await bareHost();
  const ann = await connect('ann').create(AGAINST_A_CPU);
  const spectators = [];
  for (const number of range(3)) spectators.push(await connect(`idler${number}`).watch(ann.state().code));
  const telling = turnsTold([...spectators, ann]);
  await pick(ann, 0);
  const told = await telling;
  expect([told[0].index, new Set(told.slice(1).map(({ turn }) => turn)).size]).toEqual([3, 3]);
});

test("a player's history looks at nobody else's records, however much they change", async () => {
  const { connect, host } = await bareHost();
  const [ann, bob] = [connect('ann'), connect('bob')];
  await (await ann.create(AGAINST_A_CPU)).leave();
  const table = await bob.create(AGAINST_A_CPU);
  const [own] = (await ann.study.list()).games;
  await pick(table, 0);
  const looks = vi.spyOn(fs, 'statSync');
  expect((await ann.study.list()).games).toEqual([own]);
  expect(looks.mock.calls.flat()).toEqual([host.archive.fileOf(own.id)]);
  expect((await bob.study.list()).games).toMatchObject([{ moveCount: 1 }]);
});

test('a game whose record is deleted while the host runs makes way for the one before it', async () => {
  const { connect, host } = await bareHost();
  const ann = connect('ann');
  for (const setup of [setupOf('dice', 'Ann'), AGAINST_A_CPU]) await (await ann.create(setup)).leave();
  fs.rmSync(host.archive.fileOf(ann.state().unfinished.id));
  expect((await connect('ann').returnToSeat(true)).state().game).toBe('dice');
});

test('a table counts toward the limit while its player is at it, however they came, and no longer', async () => {
  const { connect } = await bareHost({ limits: { 'max-tables': 1 } });
  const first = await connect('ann').create(AGAINST_A_CPU);
  const { code } = first.state();
  await connect('bob').watch(code);
  await expect(connect('ann').create(AGAINST_A_CPU)).rejects.toThrow('You already sit at 1 table');
  await first.leave();
  await connect('ann').create(AGAINST_A_CPU);
  await expect(connect('ann').watch(code)).rejects.toThrow('You already sit at 1 table');
});

test('a lesson closes with its window', async () => {
  const ann = (await bareHost()).connect('ann');
  await ann.lesson('dice');
  expect(NO_FILE.changes.hasListeners).toBe(true);
  ann.close();
  expect(NO_FILE.changes.hasListeners).toBe(false);
});

test("a guest's waiting table outlasts their windows, as anyone's does", async () => {
  const { host, window } = await bareHost();
  const guest = host.roster.welcome({ userName: 'gus' });
  const [first, second] = [window(guest), window(guest)];
  await first.create(setupOf('zero', 'Gus,Bob'));
  await second.returnToSeat();
  first.close();
  second.close();
  expect(host.seatOf(guest.holder)).toMatchObject({ name: 'gus (guest)' });
});

test('a setting that could not be saved does not undo a later one', async () => {
  const { host, clock, folder } = await bareHost();
  const logIn = (at) => at.roster.welcome({ userName: 'ann', fingerprint: 'key' });
  const first = logIn(host);
  const mend = failWrites('ENOSPC');
  await expect(first.preferences.update({ speed: 'slow' })).rejects.toThrow('is not saved');
  first.leave();
  mend();
  await logIn(host).preferences.update({ speed: 'fast' });
  clock.advance(3000);
  await host.shutDown();
  expect(logIn((await bareHost({ folder })).host).preferences.current.speed).toBe('fast');
});
