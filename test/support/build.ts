import { bundle } from '../../esbuild.config.js';

/** Some tests run the real program, so it is built first. */
export async function setup() {
  await bundle('source/cli.ts', 'dist/cli.js');
}
