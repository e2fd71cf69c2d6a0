import { expect, test } from 'vitest';
import { bundle, bundleNamed, speedUpInk } from '../../esbuild.config.js';

const { inputs } = (await bundleNamed('cli', { write: false, metafile: true })).metafile;

const importsOf = (file) => inputs[file].imports.map(({ path }) => path).sort();

function runWith(file) {
  const files = new Set([file]);
  for (const next of files)
    for (const { path, kind, external } of inputs[next].imports)
      if (kind === 'import-statement' && !external) files.add(path);
  return [...files].join('\n');
}

test('the bundle gives Ink all three stand-ins', () => {
  expect(importsOf('node_modules/ink/build/renderer.js')).toContain('source/terminal/painter.ts');
  expect(importsOf('node_modules/ink/build/output.js')).toEqual(
    expect.arrayContaining(['source/terminal/string-width.ts', 'source/terminal/tokenize.ts']),
  );
});

test('the build fails if a stand-in is no longer asked for', async () => {
  const withoutInk = {
    entryPoints: ['source/kit/text.ts'],
    plugins: [speedUpInk],
    write: false,
    logLevel: 'silent',
  };
  await expect(bundle(withoutInk)).rejects.toThrow('Ink no longer imports');
});

test('a game at this computer starts without the host, the solver or the rare screens', () => {
  expect(Object.keys(inputs).join('\n')).not.toMatch(/ssh2|openskill|confusables|lobby-screen/);
  for (const command of ['play', 'menu']) {
    const files = runWith(`source/commands/${command}.tsx`);
    expect(files).toMatch('dice-screen');
    expect(files).not.toMatch(/solver|estimates|review-screen|history-screen/);
  }
});
