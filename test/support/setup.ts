import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buildIfChanged, bundle, speedUpInk } from '../../esbuild.config.js';

/** Some tests run the real program, and all draw with its painter, so both are built first. */
async function build() {
  await buildIfChanged();
  await bundle({
    entryPoints: ['source/terminal/ink/painter.ts'],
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
