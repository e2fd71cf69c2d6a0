import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { OWNER } from '../../source/match/holders';
import { MAX_COPY_BYTES } from '../../source/store/copy';
import { folderWithRecords, STOCK_IDS, scratchFolder } from '../support/files';
import { saveCarelessGame } from '../support/games';
import { json, run } from '../support/program';

const played = (home) => json('history', { home }).map(({ file: _, ...game }) => game);

test('export and import carry the games over, however the file was saved on the way', () => {
  const [from, home] = [folderWithRecords(), scratchFolder()];
  const file = path.join(from, 'copy.json');
  fs.writeFileSync(path.join(from, 'games', 'odd.json'), '{');
  expect(run(`export ${file}`, { home: from })).toMatchObject({
    stdout: expect.stringMatching('Saved 5 games'),
    stderr: expect.stringMatching('odd.json: it is cut off'),
  });
  expect(json(`import ${file}`, { home })).toEqual({ added: STOCK_IDS.length, known: 0 });
  const laidOut = JSON.stringify(JSON.parse(fs.readFileSync(file, 'utf8')), undefined, 2);
  fs.writeFileSync(file, Buffer.from(`\ufeff${laidOut.replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect(run(`import ${file}`, { home }).stdout).toBe('Added 0 games. 5 were here already.\n');
  expect(played(home)).toEqual(played(from));
});

test("export says that the owner's games with friends are not in the copy", async () => {
  const home = scratchFolder();
  const seats = [
    { name: 'Ann', holder: OWNER },
    { name: 'Bob', holder: 'key of bob' },
  ];
  await saveCarelessGame(path.join(home, 'host'), 'hosted', ['zero', 'Ann,Bob'], { seats });
  expect(run(`export ${home}/copy.json`, { home }).stdout).toMatch('It leaves out 1 game with friends');
});

test('export replaces only a copy that has nothing which is not here', () => {
  const home = folderWithRecords();
  const [file, notes] = ['copy.json', 'notes.txt'].map((name) => path.join(home, name));
  fs.writeFileSync(notes, 'mine');
  for (const _ of ['once', 'again']) expect(json(`export ${file}`, { home })).toEqual({ games: 5 });
  const phone = scratchFolder();
  fs.writeFileSync(path.join(phone, 'preferences.json'), '{"version":1,"speed":"fast"}');
  run(`export ${phone}/settings.json`, { home: phone });
  expect(run(`export ${phone}/settings.json`, { home }).stderr).toMatch('it exists');
  const before = [file, notes].map((name) => fs.readFileSync(name, 'utf8'));
  for (const name of [file, notes])
    expect(run(`export ${name}`)).toMatchObject({ status: 2, stderr: expect.stringMatching('it exists') });
  expect([file, notes].map((name) => fs.readFileSync(name, 'utf8'))).toEqual(before);
});

test('import refuses a file that is too large or missing, and stores nothing', () => {
  const home = scratchFolder();
  const file = path.join(scratchFolder(), 'huge.json');
  expect(run(`import ${file}`, { home }).stderr).toMatch('there is no such file');
  fs.writeFileSync(file, '');
  fs.truncateSync(file, MAX_COPY_BYTES + 1);
  expect(run(`import ${file}`, { home })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching('limit of 128 MB'),
  });
  expect(fs.readdirSync(home)).toEqual([]);
});

test("site replaces an older version of itself, keeps other files, and leaves another page's folder alone", () => {
  const folder = scratchFolder();
  fs.mkdirSync(path.join(folder, 'tenfold-000000000000'));
  fs.writeFileSync(path.join(folder, 'CNAME'), 'example.org');
  for (const _ of ['once', 'again']) expect(run(`site ${folder}`).status).toBe(0);
  const [version] = /tenfold-\w+/.exec(fs.readFileSync(path.join(folder, 'index.html'), 'utf8'));
  expect(fs.readdirSync(folder)).toEqual([
    'CNAME',
    'index.html',
    'manifest.json',
    'service-worker.js',
    version,
  ]);
  expect(fs.readFileSync(path.join(folder, version, 'LICENSES.txt'), 'utf8')).toMatch(
    /===== ink .*===== xstate/s,
  );
  fs.writeFileSync(path.join(folder, 'index.html'), 'My blog');
  expect(run(`site ${folder}`).stderr).toMatch('belongs to another page');
  expect(fs.readFileSync(path.join(folder, 'index.html'), 'utf8')).toBe('My blog');
});
