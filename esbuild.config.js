import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import v8 from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';

const leaveOut = (filter) => ({
  name: 'leave-out',
  setup(bundler) {
    bundler.onResolve({ filter }, (wanted) => ({ path: wanted.path, namespace: 'left-out' }));
    bundler.onLoad({ filter: /./, namespace: 'left-out' }, () => ({
      contents: 'module.exports = undefined;',
    }));
  },
});

/** ssh2 runs without its native parts, and Ink without its developer tools. */
const UNUSED = /^react-devtools-core$|^ws$|^cpu-features$|\.node$/;

const require = createRequire(import.meta.url);

/** React is CommonJS, so each use of a hook or an element would go through a getter. These modules read them once. */
const plainReact = {
  name: 'plain-react',
  setup(bundler) {
    bundler.onResolve({ filter: /^react(\/jsx-runtime)?$/ }, ({ kind, path: name }) =>
      kind === 'import-statement' ? { path: name, namespace: 'plain' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'plain' }, ({ path: name }) => ({
      contents: `const all = require('${name}');
        export const { ${Object.keys(require(name))} } = all;
        export default all;`,
      resolveDir: '.',
    }));
  },
};

const INK = path.dirname(require.resolve('ink'));
const WIDTH = path.resolve('source/terminal/string-width.ts');

/** What is imported, by whom, and what they get in place of it. */
const SWAPS = [
  ['./output.js', (importer) => importer === path.join(INK, 'renderer.js'), 'source/terminal/painter.ts'],
  [
    '@alcalzone/ansi-tokenize',
    (importer) => importer === path.join(INK, 'output.js'),
    'source/terminal/tokenize.ts',
  ],
  ['string-width', (importer) => importer !== WIDTH, WIDTH],
];

/** Spares Ink's painter the rows that it has painted before, and gives it two faster libraries. */
export const speedUpInk = {
  name: 'speed-up-ink',
  setup(bundler) {
    const unused = new Set(SWAPS);
    bundler.onResolve({ filter: /^ink\/build\/output\.js$/ }, () => ({ path: path.join(INK, 'output.js') }));
    bundler.onResolve({ filter: /output\.js$|tokenize$|^string-width$/ }, ({ importer, path: name }) => {
      const swap = SWAPS.find(([wanted, isFor]) => name === wanted && isFor(importer));
      if (importer.startsWith(INK)) unused.delete(swap);
      return swap && { path: path.resolve(swap[2]) };
    });
    bundler.onEnd(() => ({
      errors: [...unused].map(([name]) => ({
        text: `Ink no longer imports ${name}: see docs/architecture.md`,
      })),
    }));
  },
};

/**
 * Node 20 gives each object that is made as `{ ...other, more }` a hidden class of its own, which slows all code
 * that it reaches. With an empty spread put first, they share one. A pattern, `{ ...rest }`, is left alone,
 * and a test holds that no text in the bundles is taken for an object.
 */
const withSharedClasses = (code) => code.replace(/\{(?=\s*\.\.\.(?![\w$]*\s*\}))/g, '{...null,');

const shareClasses = {
  name: 'share-classes',
  setup(bundler) {
    bundler.onEnd(({ metafile, outputFiles }) => {
      if (!metafile || outputFiles) return;
      for (const file of Object.keys(metafile.outputs))
        fs.writeFileSync(file, withSharedClasses(fs.readFileSync(file, 'utf8')));
    });
  },
};

/** The CommonJS packages in the bundle expect these. */
const banner = `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url), __dirname = import.meta.dirname;`;

export const bundle = ({ plugins = [], define = {}, ...options }) =>
  build({
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"', ...define },
    banner: { js: banner },
    plugins: [leaveOut(UNUSED), plainReact, shareClasses, ...plugins],
    metafile: true,
    logLevel: 'warning',
    ...options,
  });

const QUICK_START = {
  // Ink's layout engine would load all of Node's HTTP client, just to fetch its own code from a string.
  define: { fetch: 'undefined' },
  inject: ['source/terminal/segmenter.ts'],
};

/** Node 20 keeps bytecode only for a script, so the bundle becomes one function. See source/precompiled.ts. */
const asScript = {
  name: 'as-script',
  setup(bundler) {
    const options = bundler.initialOptions;
    options.banner = { js: "(async function (require, importMeta) {'use strict';" };
    options.footer = { js: '})' };
    options.define['import.meta'] = 'importMeta';
    bundler.onResolve({ filter: /^node:/ }, ({ kind, path: name }) =>
      kind === 'require-call' ? undefined : { path: name, namespace: 'required' },
    );
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path: name }) => ({
      contents: `module.exports = require('${name}');`,
    }));
  },
};

function bytecodeOf(file) {
  // V8 would leave out each function until it is first called.
  v8.setFlagsFromString('--no-lazy');
  const script = new Script(fs.readFileSync(file, 'utf8'));
  v8.setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** Whole files start sooner than many shared parts. Within each, a module runs when it is first imported. */
export const BUNDLES = {
  cli: { external: ['./host.js'], banner: {} },
  local: { ...QUICK_START, plugins: [speedUpInk, asScript, leaveOut(/^\.\/serve$/)] },
  // ssh2 tells its classes apart by their names.
  host: { ...QUICK_START, keepNames: true, plugins: [speedUpInk] },
  worker: {},
};

export const bundleNamed = (name, options) =>
  bundle({ entryPoints: [`source/${name}.ts`], outdir: 'dist', ...BUNDLES[name], ...options });

/** The licenses and notices of the packages that these files are in. `docs/licenses/` has those that a package lacks. */
function licensesOf(files) {
  const packages = new Set(
    files.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const sections = [...packages].sort().map((folder) => {
    const { name, version } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
    const from = fs.existsSync(`docs/licenses/${name}`) ? `docs/licenses/${name}` : folder;
    const texts = fs.readdirSync(from).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`===== ${name} ${version}`, ...texts.map((file) => fs.readFileSync(`${from}/${file}`))].join(
      '\n\n',
    );
  });
  return sections.join('\n\n');
}

export async function buildTenfold({ outdir = 'dist', ...options } = {}) {
  const folder = path.join(outdir, 'bytecode');
  // V8 would run old bytecode in place of any new script of the same length.
  fs.rmSync(folder, { recursive: true, force: true });
  const built = await Promise.all(
    Object.keys(BUNDLES).map((name) => bundleNamed(name, { outdir, ...options })),
  );
  const inputs = built.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  fs.writeFileSync(path.join(outdir, 'LICENSES.txt'), licensesOf(inputs));
  fs.mkdirSync(folder, { recursive: true });
  const file = path.join(folder, `${process.version}-${process.platform}-${process.arch}`);
  fs.writeFileSync(file, bytecodeOf(path.join(outdir, 'local.js')));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildTenfold();
