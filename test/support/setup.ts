import { buildTenfold, bundle, speedUpInk } from '../../esbuild.config.js';

/** Some tests run the real program, and all draw with its painter, so both are built first. */
export async function setup() {
  await buildTenfold();
  await bundle({
    // The layout is only here to be swapped, as the build demands.
    stdin: {
      contents:
        "import './node_modules/ink/build/renderer.js'; export { default } from './source/terminal/painter';",
      resolveDir: '.',
    },
    external: ['yoga-layout'],
    outfile: 'node_modules/.cache/tenfold/painter.mjs',
    plugins: [speedUpInk],
  });
}
