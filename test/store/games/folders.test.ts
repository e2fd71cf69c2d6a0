import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readRecord } from '../../../source/store/files/record-file';
import { formatRecord, parseRecord } from '../../../source/store/games/format';
import { resultOf } from '../../../source/store/games/summary';
import { folderWithRecords, RECORDS, scratchFolder } from '../../support/files';
import { bareHost } from '../../support/host';
import { local, pick, setupOf } from '../../support/local';

const start = (service) => service.create(setupOf('zero', 'Ann,Bob'));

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

test('a sound record with a field of a later release is not called damaged', async () => {
  const { record, running } = await readRecord(path.join(RECORDS, 'zero-unfinished.json'));
  const later = { ...record, options: { ...record.options, moons: 2 } };
  expect(() => parseRecord(formatRecord(later, resultOf(record, running.view)))).toThrow(
    /newer Tenfold.*options.moons/,
  );
});
