import { expect, test } from 'vitest';
import { bundle, speedUpInk, TENFOLD } from '../../esbuild.config.js';

test("the bundle gives Ink's painter both stand-ins", async () => {
  const { metafile } = await bundle({ ...TENFOLD, write: false, metafile: true });
  expect(metafile.inputs['node_modules/ink/build/output.js'].imports.map(({ path }) => path).sort()).toEqual([
    'source/terminal/string-width.ts',
    'source/terminal/tokenize.ts',
  ]);
});

test('the build fails if a stand-in is no longer asked for', async () => {
  const withoutInk = {
    entryPoints: ['source/kit/text.ts'],
    plugins: [speedUpInk],
    write: false,
    logLevel: 'silent',
  };
  await expect(bundle(withoutInk)).rejects.toThrow("Ink's painter no longer imports");
});
