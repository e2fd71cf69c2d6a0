import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parseAst } from 'vitest/node';
import { bundle, bundleNamed, speedUpInk } from '../../esbuild.config.js';
import { scratchFolder } from '../support/files';

const { inputs } = (await bundleNamed('local', { write: false })).metafile;

const importsOf = (file) => inputs[file].imports.map((imported) => imported.path).sort();

function runWith(file) {
  const files = new Set([file]);
  for (const next of files)
    for (const { path: imported, kind, external } of inputs[next].imports)
      if (kind === 'import-statement' && !external) files.add(imported);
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

test('objects that are made by spreading share a hidden class', async () => {
  const outfile = path.join(scratchFolder(), 'spread.mjs');
  const contents = `const grown = (object) => ({ ...object, more: 1 });
    const [one, other] = Array.from({ length: 100 }, (_, index) => grown({ index })).slice(-2);
    console.log(new Function('one', 'other', 'return %HaveSameMap(one, other)')(one, other));`;
  await bundle({ stdin: { contents }, outfile });
  expect(execFileSync(process.execPath, ['--allow-natives-syntax', outfile], { encoding: 'utf8' })).toMatch(
    'true',
  );
});

test.each(['local', 'host', 'worker'])(
  'in %s.js, the empty spread has gone into objects and into no text',
  (name) => {
    const code = fs.readFileSync(`dist/${name}.js`, 'utf8');
    let objects = 0;
    const count = (node) => {
      if (node.type === 'ObjectExpression' && node.properties[0]?.argument?.raw === 'null') objects++;
      for (const part of Object.values(node)) if (part && typeof part === 'object') count(part);
    };
    count(parseAst(code));
    expect(objects).toBeGreaterThan(0);
    expect(code.split('{...null,')).toHaveLength(objects + 1);
  },
);

test('a game at this computer starts without the host, the solver or the rare screens', () => {
  expect(Object.keys(inputs).join('\n')).not.toMatch(/ssh2|openskill|confusables|lobby-screen/);
  for (const command of ['play', 'menu']) {
    const files = runWith(`source/commands/${command}.tsx`);
    expect(files).toMatch('dice-screen');
    expect(files).not.toMatch(/solver|estimates|review-screen|history-screen/);
  }
});
