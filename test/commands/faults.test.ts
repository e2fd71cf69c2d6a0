import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../source/base/arrays';
import { scratchFolder } from '../support/files';
import { visit } from '../support/host';
import { CLI, inTerminal, NODE, run } from '../support/program';

/** Files may have 1,024 bytes, which a new record fits in and a few moves outgrow. */
const withSmallFiles = (line) => inTerminal('bash', ['-c', `ulimit -f 1; exec "$0" "$1" ${line}`, NODE, CLI]);

const picks = (count) =>
  range(count)
    .map((space) => `${Math.floor(space / 10)},${space % 10} enter`)
    .join(' ');

test('past the limit on file size, a game goes on under a warning', async () => {
  const program = withSmallFiles('zero --players A,B,C,D');
  await program.sees('Board');
  program.press(picks(12));
  expect(await program.sees('Left 88')).toMatch('Not saved: the disk takes no file this large');
  program.send('\x03');
  expect(await program.exited).toBe(1);
  expect(program.isAlternate).toBe(false);
  expect(program.text).toMatch('Could not save the game');
  expect(program.text).not.toMatch('Your game is saved');
  expect(fs.readdirSync(path.join(program.home, 'games')).filter((name) => name.startsWith('.'))).toEqual([]);
});

test('and so does a host, which tells its operator and exits 1', async () => {
  const program = withSmallFiles('serve --port 0');
  const port = Number(/-p (\d+)/.exec(await program.sees(/-p \d+ /))[1]);
  const ann = await visit(port, 'ann', { command: 'zero' });
  await ann.sees('Board');
  ann.press(picks(3));
  await Promise.all([ann.sees('Not saved'), program.sees('cannot save the game')]);
  program.child.kill('SIGTERM');
  await ann.sees('could not save your latest moves');
  expect(await program.exited).toBe(1);
  expect(program.text).toMatch('lost: the latest changes to the game');
});

test.each(['serve --port 0', 'history', 'resume'])('%s names a data folder that is a file', (line) => {
  const file = path.join(scratchFolder(), 'file');
  fs.writeFileSync(file, '');
  const { status, stdout, stderr } = run(line, { env: { TENFOLD_HOME: file } });
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^tenfold: \S+file\S*: a file stands where a folder should\.\n$/);
});

test.each(['odds', 'board new', '--help', '--version', 'history --json'])(
  '%s reports a full disk',
  (line) => {
    const full = fs.openSync('/dev/full', 'w');
    const env = { ...process.env, TENFOLD_HOME: scratchFolder() };
    const { status, stderr } = spawnSync(NODE, [CLI, ...line.split(' ')], {
      env,
      stdio: ['ignore', full, 'pipe'],
    });
    fs.closeSync(full);
    expect([status, String(stderr)]).toEqual([
      1,
      'tenfold: The output cannot be written: the disk is full.\n',
    ]);
  },
);
