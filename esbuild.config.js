import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** ssh2 runs without its native parts, and Ink without its developer tools. */
const leaveOut = {
  name: 'leave-out',
  setup(bundler) {
    bundler.onResolve({ filter: /^react-devtools-core$|^ws$|^cpu-features$|\.node$/ }, ({ path }) => ({
      path,
      namespace: 'left-out',
    }));
    bundler.onLoad({ filter: /./, namespace: 'left-out' }, () => ({
      contents: 'module.exports = undefined;',
    }));
  },
};

/** The CommonJS packages in the bundle expect these. */
const banner = `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url), __dirname = import.meta.dirname;`;

export const bundle = (entry, outfile) =>
  build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
    banner: { js: banner },
    plugins: [leaveOut],
    logLevel: 'warning',
  });

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle('source/cli.ts', 'dist/cli.js');
