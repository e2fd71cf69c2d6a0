import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { range } from '../../source/base/arrays';
import { idOf } from '../../source/match/holders';
import { PracticeLog, ReviewNotes } from '../../source/store/study-files';
import { scratchFolder } from '../support/files';
import { bareHost } from '../support/host';
import { local, move, setupOf } from '../support/local';

const read = (folder, name) => fs.readFileSync(path.join(folder, name), 'utf8');

function folderWith(name, text, folder = scratchFolder()) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), text);
  return folder;
}

test('a file that cannot be read is not written over, and gets the change once it can be', async () => {
  const folder = folderWith('preferences.json', '{"version":1,"palette":"dark"}');
  const denied = vi.spyOn(fs, 'readFileSync').mockImplementation(() => {
    throw Object.assign(new Error('denied'), { code: 'EACCES' });
  });
  const { service } = local({ folder });
  expect(service.problem).toBe('preferences.json: it cannot be read: permission is denied.');
  await expect(service.remember({ speed: 'fast' })).rejects.toThrow('permission is denied');
  denied.mockRestore();
  await service.close();
  expect(JSON.parse(read(folder, 'preferences.json'))).toMatchObject({ palette: 'dark', speed: 'fast' });
});

test.each([
  ['practice.json', '{"version":2}', PracticeLog],
  ['progress.json', 'progress 3 abc\n[]', ReviewNotes],
])('%s is told as newer or unreadable, and not as damaged', (name, newer, Kind) => {
  const { disk } = local();
  expect(new Kind(disk, folderWith(name, newer)).problem).toMatch(`${name}: it is from a newer Tenfold`);
  expect(new Kind(disk, folderWith(`${name}/inside`, '')).problem).toMatch('cannot be read: it is a folder');
});

test.each([
  ['bans.json', '{"version":2}', 'it is from a newer Tenfold'],
  ['bans.json/inside', '', 'it cannot be read: it is a folder'],
  ['bans.json', '{"version":1,"bans":[', 'it is damaged'],
])('a host with %s as %j never starts without its bans', async (name, text, cause) => {
  const folder = folderWith(name, text);
  for (const _ of range(2)) await expect(bareHost({ folder })).rejects.toThrow(`bans.json: ${cause}`);
});

const ANNS_FILE = `players/${idOf('key of ann')}.json`;

test.each(['daily-secret', 'time.json', ANNS_FILE])(
  "a host names its %s if that is cut off, sets it aside, and keeps the day's dice",
  async (name) => {
    const firstDice = async (service) => {
      const table = await service.daily();
      await move(table, { type: 'roll' });
      return table.state().position.view.dice;
    };
    const { connect, host, folder } = await bareHost();
    const dice = await firstDice(connect('ann'));
    await connect('ann').create(setupOf('zero', 'A,B'));
    await host.shutDown();
    const cut = read(folder, name).slice(0, 12);
    const next = await bareHost({ folder: folderWith(name, cut, folder) });
    expect(next.log).toEqual([expect.stringContaining(`${name}: it is damaged, and has been set aside`)]);
    await next.connect('ann').create(setupOf('zero', 'A,B'));
    expect(await firstDice(next.connect('bob'))).toEqual(dice);
    expect(read(folder, `${name}.damaged`)).toBe(cut);
  },
);

test("a player's newer file keeps their name, and a sync program's copy of one takes nobody's", async () => {
  const folder = folderWith(ANNS_FILE, '{"version":2,"name":"Annie"}');
  const bobs = `players/${idOf('key of bob')}`;
  for (const name of [`${bobs} 2.json`, `${bobs}.json`])
    folderWith(name, '{"version":1,"name":"Bobby"}', folder);
  const { connect, host } = await bareHost({ folder });
  expect([connect('ann').problem, connect('bob').state().host.ownName]).toEqual([
    expect.stringContaining('newer Tenfold'),
    'Bobby',
  ]);
  expect(await host.shutDown()).toEqual([]);
  expect(read(folder, ANNS_FILE)).toBe('{"version":2,"name":"Annie"}');
});

test.each([
  ['newer', '{"version":2}'],
  ['cut off', '{"version":1,"na'],
])("a name stays its player's while their file is %s", async (_, text) => {
  const { connect, host, folder } = await bareHost();
  await connect('Annie', 'key of ann').create(setupOf('dice', 'A'));
  await host.shutDown();
  const next = await bareHost({ folder: folderWith(ANNS_FILE, text, folder) });
  const names = [next.connect('Annie', 'another key'), next.connect('ann')].map(
    (service) => service.state().host.ownName,
  );
  expect(names).toEqual(['Annie2', 'Annie']);
});
