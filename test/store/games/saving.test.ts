import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { replaceFile } from '../../../source/store/files/durable';
import { fileStorage } from '../../../source/store/files/file-storage';
import { Folders } from '../../../source/store/games/save-file';
import { dashboard, game } from '../../support/dashboard';
import { failWrites, holdWrites, interceptFlushes, scratchFolder } from '../../support/files';
import { archiveIn, local, pick, setupOf } from '../../support/local';

afterEach(() => vi.restoreAllMocks());

const idsIn = (folder) => new Folders(folder, fileStorage()).ids();
const picksIn = (folder) =>
  idsIn(folder).map((id) =>
    archiveIn(folder)
      .open(id)
      .record.moves.map(({ at }) => at[1]),
  );

async function started() {
  const { service, folder, clock } = local();
  return { service, folder, clock, client: await service.create(setupOf('zero', 'Ann,Bob')) };
}

test('a move is on disk before anyone is told of it', async () => {
  const { folder, client } = await started();
  const onDisk = [];
  client.subscribe(() => onDisk.push(picksIn(folder)));
  await pick(client, 4);
  expect(onDisk).toEqual([[[4]]]);
  expect(fs.statSync(archiveIn(folder).fileOf(idsIn(folder)[0])).mode & 0o777).toBe(0o600);
});

/** Notes each rename from now on, and each flush with the name in `folder` that it falls under. */
function watchFlushes(folder) {
  const steps = [];
  const { renameSync } = fs;
  vi.spyOn(fs, 'renameSync').mockImplementation((...args) => {
    renameSync(...args);
    steps.push('rename');
  });
  interceptFlushes(async (file) =>
    steps.push(`sync ${file.includes('.drafts') ? 'draft' : path.relative(folder, file) || '.'}`),
  );
  return steps;
}

test('the draft is flushed before the rename, and the folder after it', async () => {
  const { folder, client } = await started();
  const steps = watchFlushes(folder);
  await pick(client, 4);
  expect(steps).toEqual(['sync draft', 'rename', 'sync games']);
});

test('so it is with any other file, and a new folder is flushed into its parent', async () => {
  const folder = scratchFolder();
  const steps = watchFlushes(folder);
  await replaceFile({ file: path.join(folder, 'players', 'ann.json'), content: '{}' });
  expect(steps).toEqual(['sync .', 'sync draft', 'rename', 'sync players']);
});

test('keys that are typed while the disk is slow wait, and then all apply in order', async () => {
  const app = await dashboard(game('zero', 'Ann,Bob'));
  const disk = holdWrites();
  app.keyboard.type('0,5\r0,2\r0,7\r');
  await disk.reached;
  expect(app.text).toMatch('pick 1 of 3');
  disk.release();
  await app.sees("Bob's turn");
  expect(picksIn(app.folder)).toEqual([[5, 2, 7]]);
});

test("a crash's draft is in nobody's way, and is cleared away", async () => {
  const { service, folder, client } = await started();
  const [id] = idsIn(folder);
  for (const game of [id, 'another-game']) {
    fs.mkdirSync(path.join(folder, 'games', `.${game}.json.drafts`));
    fs.writeFileSync(path.join(folder, 'games', `.${game}.json.drafts`, 'left'), '{');
  }
  await pick(client, 1);
  expect(picksIn(folder)).toEqual([[1]]);
  expect(client.state().position.warning).toBeUndefined();
  await service.close();
  expect(fs.readdirSync(path.join(folder, 'games'))).toEqual([`${id}.json`]);
});

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
])('on %s play goes on under a warning, leaving asks first, and saving catches up', async (code, cause) => {
  const app = await dashboard(game('zero', 'Ann,Bob'));
  const mend = failWrites(code);
  await app.press('0,0 enter 0,1 enter');
  expect(app.text).toMatch(`Not saved: ${cause}`);
  expect(app.text).toMatch('pick 3 of 3');
  await app.press('q');
  expect(app.text).toMatch('Leave anyway?');
  await app.press('enter q');
  expect(app.text).toMatch('Press y for yes');
  await app.press('n');
  expect(picksIn(app.folder)).toEqual([[]]);

  mend();
  await app.pass(3000);
  await app.until(() => !app.text.includes('Not saved'));
  expect(picksIn(app.folder)).toEqual([[0, 1]]);
  expect(app.quit).not.toHaveBeenCalled();
});

test('a folder that could not be flushed is a warning, and the game stays one game', async () => {
  const { folder, client } = await started();
  const mend = interceptFlushes(async (file) => {
    if (file.endsWith('games')) throw Object.assign(new Error('EIO'), { code: 'EIO' });
  });
  await pick(client, 1);
  expect(client.state().position.warning).toMatch('Not saved: the disk does not answer');
  mend();
  await pick(client, 2);
  expect(client.state().position.warning).toBeUndefined();
  expect(picksIn(folder)).toEqual([[1, 2]]);
});

test('a failed write leaves the old file, and nothing beside it', async () => {
  const folder = scratchFolder();
  const file = path.join(folder, 'preferences.json');
  await replaceFile({ file, content: 'old' });
  failWrites('ENOSPC');
  await expect(replaceFile({ file, content: 'new' })).rejects.toThrow('ENOSPC');
  expect(fs.readdirSync(folder)).toEqual(['preferences.json']);
  expect(fs.readFileSync(file, 'utf8')).toBe('old');
});

test('a bug in the store is not passed off as a fault of the disk', async () => {
  const { service, client } = await started();
  vi.spyOn(fs, 'renameSync').mockImplementation(() => {
    throw new TypeError('planted bug');
  });
  await pick(client, 1);
  expect(client.state().stage).toBe('closed');
  vi.restoreAllMocks();
  expect(await service.close()).toEqual({ lines: ['A table failed: planted bug'], hasFailed: true });
});

test('a games folder that cannot be read is not taken for an empty one', async () => {
  const folder = scratchFolder();
  fs.writeFileSync(path.join(folder, 'games'), '');
  const app = await dashboard({ folder });
  const problem = 'The saved games cannot be read: a file stands where a folder should.';
  expect(app.text).toMatch(problem);
  for (const screen of ['History', 'Statistics']) {
    await app.choose(screen);
    await app.sees(`│ ${problem}`);
    await app.press('q');
  }
});
