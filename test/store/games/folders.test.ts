import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../../source/base/arrays';
import { readRecord } from '../../../source/store/games/archive';
import { formatRecord, parseRecord } from '../../../source/store/games/format';
import { Folders } from '../../../source/store/games/save-file';
import { resultOf } from '../../../source/store/games/summary';
import { folderWithRecords, RECORDS, scratchFolder } from '../../support/files';
import { bareHost } from '../../support/host';
import { archiveIn, local, move, pick, playOn, setupOf } from '../../support/local';

const start = (service) => service.create(setupOf('zero', 'Ann,Bob'));
const listed = async (folder) =>
  (await archiveIn(folder).list()).games.map(({ id, moveCount }) => `${id}: ${moveCount}`);

describe('links', () => {
  test('games are saved in a linked folder on another disk', async () => {
    const { service, folder } = local();
    const other = fs.realpathSync(scratchFolder());
    fs.symlinkSync(other, path.join(folder, 'games'));
    const { renameSync } = fs;
    const isOnOther = (file) => fs.realpathSync(path.dirname(file)).startsWith(other);
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (isOnOther(from) !== isOnOther(to)) throw Object.assign(new Error('EXDEV'), { code: 'EXDEV' });
      renameSync(from, to);
    });
    const client = await start(service);
    await pick(client, 1);
    expect([client.state().position.saved, fs.readdirSync(other).length]).toEqual(['yes', 1]);
  });

  test('a linked record and linked preferences stay links, and their targets change', async () => {
    const [folder, other] = [folderWithRecords(), scratchFolder()];
    const [record, preferences] = ['games/zero-unfinished.json', 'preferences.json'].map((name) =>
      path.join(folder, name),
    );
    fs.renameSync(record, path.join(other, 'game'));
    fs.symlinkSync(path.join(other, 'game'), record);
    fs.writeFileSync(path.join(other, 'settings'), '{}');
    fs.symlinkSync(path.relative(folder, path.join(other, 'settings')), preferences);
    const { service } = local({ folder });
    const client = await service.resume('zero-unfinished');
    await pick(client, 4, 4);
    await service.remember({ speed: 'fast' });
    expect([record, preferences].map((file) => fs.lstatSync(file).isSymbolicLink())).toEqual([true, true]);
    expect((await readRecord(path.join(other, 'game'))).record.moves.at(-1).at).toEqual([4, 4]);
    expect(fs.readFileSync(path.join(other, 'settings'), 'utf8')).toMatch('"fast"');
    expect(fs.readdirSync(other)).toEqual(['game', 'settings']);
  });

  test('a link to something that is no file is neither read nor replaced', async () => {
    const folder = scratchFolder();
    const socket = path.join(scratchFolder(), 's');
    const server = net.createServer().listen(socket);
    onTestFinished(() => void server.close());
    fs.symlinkSync(socket, path.join(folder, 'preferences.json'));
    await expect(local({ folder }).service.remember({ speed: 'fast' })).rejects.toThrow(
      'not an ordinary file',
    );
    expect(fs.statSync(socket).isSocket()).toBe(true);
  });

  test('a link to nothing is not taken for a missing file', async () => {
    const folder = scratchFolder();
    for (const name of ['bans.json', 'preferences.json'])
      fs.symlinkSync('unplugged/file', path.join(folder, name));
    await expect(bareHost({ folder })).rejects.toThrow(
      'bans.json: it cannot be read: it is a link to something',
    );
    expect(local({ folder }).service.problem).toMatch('it is a link to something that is not there');
  });

  test('--max-disk counts the games in a linked folder', async () => {
    const [folder, other] = [scratchFolder(), scratchFolder()];
    fs.writeFileSync(path.join(other, 'ballast'), Buffer.alloc(1024 * 1024));
    fs.symlinkSync(other, path.join(folder, 'games'));
    await expect(
      start((await bareHost({ folder, limits: { 'max-disk': 1 } })).connect('ann')),
    ).rejects.toThrow('no room');
  });
});

describe('copies of a record', () => {
  async function copied(setup = setupOf('zero', 'Ann,Bob')) {
    const { service, folder } = local();
    const client = await service.create(setup);
    const [id] = new Folders(folder).ids();
    const copyAs = (name) => fs.copyFileSync(archiveIn(folder).fileOf(id), archiveIn(folder).fileOf(name));
    return { service, folder, client, id, copyAs };
  }

  test('are one game, whether they are the same or older', async () => {
    const { folder, client, id, copyAs } = await copied();
    await pick(client, 1);
    copyAs(`${id}.sync-conflict-20260101-101500-ABCDEFG`);
    await pick(client, 2);
    copyAs(`${id} 2`);
    fs.writeFileSync(archiveIn(folder).fileOf(`._${id}`), Buffer.of(0, 5, 22, 7));
    expect(await listed(folder)).toEqual([`${id}: 2`]);
    expect((await archiveIn(folder).list()).faults).toEqual([]);
    expect(fs.readdirSync(path.join(folder, 'games'))).toHaveLength(4);
  });

  test('are one game if the older ends in a keep that was then changed', async () => {
    const { folder, client, id, copyAs } = await copied(setupOf('dice', 'Ann'));
    for (const made of [{ type: 'roll' }, { type: 'keep', places: [1] }]) await move(client, made);
    copyAs(`${id} 2`);
    for (const made of [{ type: 'keep', places: [2] }, { type: 'roll' }]) await move(client, made);
    expect(await listed(folder)).toEqual([`${id}: 3`]);
  });

  test('are both kept if they went on differently', async () => {
    const { service, folder, client, id, copyAs } = await copied();
    copyAs('other');
    for (const column of [1, 2]) await pick(client, column);
    await pick(await service.resume('other'), 3);
    expect((await listed(folder)).sort()).toEqual(['other: 1', `${id}: 2`]);
  });

  test('do not offer to continue a game that is over', async () => {
    const { folder, client, id, copyAs } = await copied();
    copyAs(`${id} 2`);
    await playOn(client);
    for (const _ of range(2)) expect(await archiveIn(folder).latestUnfinished()).toBeUndefined();
  });
});

test('a sound record with a field of a later release is not called damaged', async () => {
  const { record, running } = await readRecord(path.join(RECORDS, 'zero-unfinished.json'));
  const later = { ...record, options: { ...record.options, moons: 2 } };
  expect(() => parseRecord(formatRecord(later, resultOf(record, running.view)))).toThrow(
    /newer Tenfold.*options.moons/,
  );
});
