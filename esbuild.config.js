import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** ssh2 runs without its native parts, and Ink without its developer tools. */
const leaveOut = {
  name: 'leave-out',
  setup(bundler) {
    bundler.onResolve({ filter: /^react-devtools-core$|^ws$|^cpu-features$|\.node$/ }, (wanted) => ({
      path: wanted.path,
      namespace: 'left-out',
    }));
    bundler.onLoad({ filter: /./, namespace: 'left-out' }, () => ({
      contents: 'module.exports = undefined;',
    }));
  },
};

const FASTER = {
  '@alcalzone/ansi-tokenize': 'source/terminal/tokenize.ts',
  'string-width': 'source/terminal/string-width.ts',
};

/** Gives Ink's painter faster stand-ins for the two libraries that it spends its time in. */
export const speedUpInk = {
  name: 'speed-up-ink',
  setup(bundler) {
    const unused = new Set(Object.keys(FASTER));
    bundler.onResolve({ filter: /tokenize$|^string-width$/ }, ({ importer, path: name }) => {
      if (!/ink.build.output\.js$/.test(importer)) return undefined;
      unused.delete(name);
      return { path: path.resolve(FASTER[name]) };
    });
    bundler.onEnd(() => ({
      errors: [...unused].map((name) => ({
        text: `Ink's painter no longer imports ${name}: see docs/architecture.md`,
      })),
    }));
  },
};

/** The CommonJS packages in the bundle expect these. */
const banner = `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url), __dirname = import.meta.dirname;`;

export const bundle = ({ plugins = [], ...options }) =>
  build({
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
    banner: { js: banner },
    plugins: [leaveOut, ...plugins],
    logLevel: 'warning',
    ...options,
  });

export const TENFOLD = { entryPoints: ['source/cli.ts'], outfile: 'dist/cli.js', plugins: [speedUpInk] };

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(TENFOLD);
