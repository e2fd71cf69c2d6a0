import { bundle, speedUpInk, TENFOLD } from '../../esbuild.config.js';

/** Some tests run the real program, and all draw with its painter, so both are built first. */
export async function setup() {
  await bundle(TENFOLD);
  await bundle({
    entryPoints: ['node_modules/ink/build/output.js'],
    outfile: 'node_modules/.cache/tenfold/painter.mjs',
    plugins: [speedUpInk],
  });
}
