import { expect, test } from 'vitest';
import { bundle, PROGRAM } from '../../../esbuild.config.js';

const { inputs } = (await bundle({ ...PROGRAM, write: false })).metafile;

const importsOf = (file) => inputs[file].imports.map((imported) => imported.path);

function runWith(file) {
  const files = new Set([file]);
  for (const next of files)
    for (const { path: imported, kind, external } of inputs[next].imports)
      if (kind === 'import-statement' && !external) files.add(imported);
  return [...files].join('\n');
}

test('the bundle gives Ink our painter and our measure of width', () => {
  expect(importsOf('node_modules/ink/build/renderer.js')).toContainEqual(
    expect.stringMatching(/^source.*painter/),
  );
  expect(importsOf('node_modules/ink/build/output.js')).toContainEqual(
    expect.stringMatching(/^source.*string-width/),
  );
});

test.each(['play', 'menu'])('%s starts without the host or the solver', (command) => {
  const files = runWith(`source/commands/${command}.tsx`);
  expect(files).toMatch('dice-screen');
  expect(files).not.toMatch(/ssh2|openskill|confusables|lobby-screen|solver\/(solve|keeps)|estimates/);
});
