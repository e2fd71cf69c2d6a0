import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { buildTenfold } from '../../esbuild.config.js';
import { version } from '../../package.json';
import { scratchFolder } from '../support/files';

const EDITED = version.replace(/\d/g, '9');

/** A copy of the build, whose script gives another version than its bytecode. */
function editedCopy() {
  const folder = scratchFolder();
  fs.cpSync('dist', folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'package.json'), '{"type":"module"}');
  const script = path.join(folder, 'local.js');
  fs.writeFileSync(script, fs.readFileSync(script, 'utf8').replaceAll(`"${version}"`, `"${EDITED}"`));
  const [name] = fs.readdirSync(path.join(folder, 'bytecode'));
  return {
    folder,
    bytecode: path.join(folder, 'bytecode', name),
    version: () => String(execFileSync(process.execPath, [path.join(folder, 'cli.js'), '--version'])).trim(),
  };
}

test('the program runs from its bytecode', () => {
  expect(editedCopy().version()).toBe(version);
});

test.each([
  ['was made by another Node', (file) => fs.renameSync(file, file.replace(process.version, 'v18.0.0'))],
  ['is cut off', (file) => fs.truncateSync(file, 100_000)],
])('the program runs from its script if the bytecode %s', (_, spoil) => {
  const copy = editedCopy();
  spoil(copy.bytecode);
  expect(copy.version()).toBe(EDITED);
});

test('a build leaves no old bytecode for another Node to run', async () => {
  const { folder, bytecode } = editedCopy();
  const other = bytecode.replace(process.version, 'v18.0.0');
  fs.renameSync(bytecode, other);
  await buildTenfold({ outdir: folder });
  expect([bytecode, other].map(fs.existsSync)).toEqual([true, false]);
});
