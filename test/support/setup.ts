import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buildTenfold, bundle, speedUpInk } from '../../esbuild.config.js';

/** Some tests run the real program, and all draw with its painter, so both are built first. */
async function build() {
  await buildTenfold();
  await bundle({
    // The layout is only here to be swapped, as the build demands.
    stdin: {
      contents: `import './node_modules/ink/build/renderer.js';
        export { Frames } from './source/terminal/frames';
        export { default } from './source/terminal/painter';`,
      resolveDir: '.',
    },
    external: ['yoga-layout'],
    outfile: 'node_modules/.cache/tenfold/painter.mjs',
    plugins: [speedUpInk],
  });
}

export async function setup(project) {
  await build();
  const answers = fs.mkdtempSync(path.join(os.tmpdir(), 'tenfold-answers-'));
  project.provide('answers', answers);
  return () => fs.rmSync(answers, { recursive: true });
}
