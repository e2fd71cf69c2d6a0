import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { failWrites, scratchFolder } from '../../support/files';
import { afterKill, bareHost, catchNotices } from '../../support/host';
import { gamesOf } from '../../support/tables';

// The folders are never regenerated: every release has to open them like this.
function copyOf(fixture) {
  const folder = scratchFolder();
  fs.cpSync(`test/fixtures/${fixture}`, folder, { recursive: true });
  return folder;
}

async function expectFirstVersion({ connect }) {
  expect(['ann', 'bob', 'cat', 'dan', 'ivy'].map((name) => gamesOf(connect(name)))).toMatchObject([
    [],
    [{ code: 'XJQKW', event: 'rematch', unread: 0 }],
    [{ code: 'CSZFK', stage: 'waiting' }],
    [{ code: 'VGPXX', stage: 'finished', hasWon: true }],
    [{ code: 'STJVF', stage: 'playing', isMyMove: true }],
  ]);
  expect(connect('fay').state().host.tables).toMatchObject([{ code: 'LTXFF', pace: 'live' }]);
  const stateAt = async (code) => (await connect('fay').watch(code)).state();
  expect(await stateAt('CSZFK')).toMatchObject({
    terms: { pace: 'any-time', isPrivate: true, isRated: false },
    chosen: { ending: 'streak' },
    company: { chat: [{ name: 'cat', text: 'Anyone?' }] },
  });
  expect(await stateAt('XJQKW')).toMatchObject({
    chosen: { board: 'small' },
    seats: [{ wins: 2 }, { wins: 0 }],
    next: { seats: [{ hasAgreed: true }, { hasAgreed: false }] },
    company: { chat: [{ text: 'One more?' }] },
  });
  expect((await stateAt('LTXFF')).chosen).toEqual({ board: 'small', clues: 'sums' });
  expect((await stateAt('ZQWTZ')).position.view.players[0].score).toBe(41);
}

describe('the tables of version 1', () => {
  test('open whole, at the first start and at the next', async () => {
    const server = await bareHost({ folder: copyOf('host-tables-1') });
    await expectFirstVersion(server);
    await expectFirstVersion(await afterKill(server));
    expect([server.log, fs.existsSync(path.join(server.folder, 'waiting.json'))]).toEqual([[], false]);
  });

  test.each(['CSZFK', 'LTXFF'])('open whole after a start that could not write %s', async (code) => {
    const folder = copyOf('host-tables-1');
    const mend = failWrites('ENOSPC', code);
    await (await bareHost({ folder })).host.shutDown();
    mend();
    await expectFirstVersion(await bareHost({ folder }));
  });

  test('are told of no turn a second time', async () => {
    const notices = catchNotices();
    await bareHost({ folder: copyOf('host-tables-1'), onTurn: 'program' });
    expect(notices).toMatchObject([{ event: 'rematch', name: 'bob' }]);
  });
});

test('the tables of version 2 open whole', async () => {
  const { connect, host, log } = await bareHost({ folder: copyOf('host-tables-2') });
  expect(gamesOf(connect('bob'))).toMatchObject([{ code: 'QKQXW', event: 'rematch', unread: 1 }]);
  expect(gamesOf(connect('dan'))).toMatchObject([
    { code: 'XSDDH', event: 'invitation' },
    { code: 'TKLJG', hasWon: true },
  ]);
  const stateAt = async (code) => (await connect('fay').watch(code)).state();
  expect(await stateAt('QKQXW')).toMatchObject({
    seriesLength: 2,
    company: { chat: [{ name: 'ann', text: 'Best of five?' }] },
  });
  expect((await stateAt('GQXWL')).position.view.players).toMatchObject([{ left: 'resign' }]);
  await expect(stateAt('DDLWL')).rejects.toThrow('dan has closed');
  expect([host.tables.all.length, log]).toEqual([5, []]);
});
