import { buildTenfold } from '../../esbuild.config.js';

/** Some tests run the real program, so it is built first. */
export async function setup() {
  await buildTenfold();
}
