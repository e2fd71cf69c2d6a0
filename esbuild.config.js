import { hash } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import subsetFont from 'subset-font';

/** ssh2 and ws run without their native parts, and Ink without its developer tools. */
const leaveOutUnused = {
  name: 'leave-out-unused',
  setup(bundler) {
    const filter = /^react-devtools-core$|^cpu-features$|\.node$/;
    bundler.onResolve({ filter }, (wanted) => ({ path: wanted.path, namespace: 'unused' }));
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = undefined;' }));
  },
};

const INK = path.dirname(createRequire(import.meta.url).resolve('ink'));
const PAINTER = path.resolve('source/terminal/ink/painter.ts');
const WIDTH = path.resolve('source/terminal/ink/string-width.ts');

/** Gives Ink two faster parts in place of its own. Each of those files says what it saves. */
export const speedUpInk = {
  name: 'speed-up-ink',
  setup(bundler) {
    bundler.onResolve({ filter: /^ink\/build\/output\.js$/ }, () => ({ path: path.join(INK, 'output.js') }));
    bundler.onResolve({ filter: /^\.\/output\.js$/ }, ({ importer }) =>
      importer === path.join(INK, 'renderer.js') ? { path: PAINTER } : undefined,
    );
    bundler.onResolve({ filter: /^string-width$/ }, ({ importer }) =>
      importer === WIDTH ? undefined : { path: WIDTH },
    );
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
    define: {
      'process.env.NODE_ENV': '"production"',
      'process.env.DEV': '"false"',
      'process.env.WS_NO_BUFFER_UTIL': 'true',
      'process.env.WS_NO_UTF_8_VALIDATE': 'true',
    },
    banner: { js: banner },
    plugins: [leaveOutUnused, ...plugins],
    metafile: true,
    logLevel: 'warning',
    ...options,
  });

/** The licenses and notices of the packages that these files are in. `docs/licenses` has any that a package lacks. */
function licensesOf(files) {
  const folders = files.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  return [...new Set(folders)].sort().flatMap((folder) => {
    const { name, version } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
    const from = fs.existsSync(`docs/licenses/${name}`) ? `docs/licenses/${name}` : folder;
    const texts = fs.readdirSync(from).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`===== ${name} ${version}`, ...texts.map((file) => fs.readFileSync(`${from}/${file}`))];
  });
}

/** Whatever is imported on demand gets a file of its own, so that a command loads only what it needs. */
export const PROGRAM = {
  entryPoints: ['source/cli.ts', 'source/worker.ts'],
  outdir: 'dist',
  splitting: true,
  plugins: [speedUpInk],
};

const FONTS = { regular: 'DejaVuSansMono', bold: 'DejaVuSansMono-Bold' };

/** Latin letters, punctuation, and all that the screens draw with. A browser has other letters in fonts of its own. */
const LETTERS = [' ɏ', '‐›', '←↓', '─◿', '★★'].flatMap(([first, last]) =>
  Array.from({ length: last.charCodeAt(0) - first.charCodeAt(0) + 1 }, (_, index) =>
    String.fromCharCode(first.charCodeAt(0) + index),
  ),
);

const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['safari15', 'chrome100', 'firefox115'],
  metafile: true,
};

/** Builds a host's page, and returns the files that went into it. */
async function buildPage() {
  const { metafile } = await build({
    entryPoints: ['main.ts', 'style.css', 'index.html', 'icon.svg'].map((name) => `source/web/page/${name}`),
    outdir: 'dist/page',
    ...FOR_BROWSERS,
    loader: { '.html': 'copy', '.svg': 'copy' },
    external: ['*.woff2'],
  });
  const fonts = Object.entries(FONTS).map(async ([name, font]) => {
    const file = `node_modules/dejavu-fonts-ttf/ttf/${font}.ttf`;
    const subset = await subsetFont(fs.readFileSync(file), LETTERS.join(''), { targetFormat: 'woff2' });
    fs.writeFileSync(`dist/page/${name}.woff2`, subset);
    return file;
  });
  return [...Object.keys(metafile.inputs), ...(await Promise.all(fonts))];
}

const standIn = (name) => path.resolve(`source/site/stand-ins/${name}.ts`);

/** Lets Ink run in a browser. Our own files get no stand-in for Node's modules, so importing one fails the build. */
const inkWithoutNode = {
  name: 'ink-without-node',
  setup(bundler) {
    const inPackages = (name) => (wanted) =>
      wanted.importer.includes('node_modules') ? { path: standIn(name) } : undefined;
    bundler.onResolve({ filter: /^node:/ }, inPackages('node'));
    bundler.onResolve(
      {
        filter: /^(signal-exit|patch-console|terminal-size|restore-cursor)$|\/(ErrorOverview|devtools)\.js$/,
      },
      inPackages('unused'),
    );
  },
};

/** What the games load on demand is the solver and their commands. The page's own thread runs neither. */
const withoutSolver = {
  name: 'without-solver',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, importer }) =>
      kind === 'dynamic-import' && importer.startsWith(path.resolve('source/games'))
        ? { path: standIn('unused') }
        : undefined,
    );
  },
};

const readText = (file) => fs.readFileSync(file, 'utf8');

/** Builds the page that needs no host, from the files of the host's page. Returns the files that went into it. */
async function buildSite(pageFiles) {
  const boards = fs.readdirSync('boards').map((name) => [path.parse(name).name, readText(`boards/${name}`)]);
  const draft = 'dist/site/draft';
  const common = {
    ...FOR_BROWSERS,
    outdir: draft,
    define: { 'process.env.NODE_ENV': '"production"', BOARDS: JSON.stringify(Object.fromEntries(boards)) },
  };
  const built = await Promise.all([
    build({
      ...common,
      entryPoints: ['source/site/main.tsx'],
      inject: [standIn('set-immediate')],
      plugins: [inkWithoutNode, withoutSolver, speedUpInk],
    }),
    build({ ...common, entryPoints: ['source/site/worker.ts'], format: 'iife' }),
  ]);
  const inputs = built.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  for (const name of ['style.css', 'icon.svg', 'regular.woff2', 'bold.woff2'])
    fs.copyFileSync(`dist/page/${name}`, `${draft}/${name}`);
  fs.copyFileSync('source/site/icon.png', `${draft}/icon.png`);
  const names = fs.readdirSync(draft);
  fs.writeFileSync(
    `${draft}/LICENSES.txt`,
    [readText('LICENSE'), ...licensesOf([...inputs, ...pageFiles])].join('\n\n'),
  );

  const entries = {
    'index.html': readText('dist/page/index.html')
      .replace(/ (href|src)="/g, '$&VERSION/')
      .replace(/ (nonce|data-tag)="\w+"/g, '')
      .replace('<meta name="robots" content="noindex">', readText('source/site/head.html')),
    'manifest.json': readText('source/site/manifest.json'),
  };
  const contents = [...Object.values(entries), ...names.map((name) => fs.readFileSync(`${draft}/${name}`))];
  const version = `tenfold-${hash('sha256', contents.map((content) => hash('sha256', content)).join()).slice(0, 12)}`;
  fs.renameSync(draft, `dist/site/${version}`);
  for (const [name, text] of Object.entries(entries))
    fs.writeFileSync(`dist/site/${name}`, text.replaceAll('VERSION', version));
  const files = ['manifest.json', ...names.map((name) => `${version}/${name}`)];
  await build({
    ...FOR_BROWSERS,
    entryPoints: ['source/site/offline/service-worker.ts'],
    outdir: 'dist/site',
    format: 'iife',
    define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(files) },
  });
  return inputs;
}

async function buildTenfold() {
  fs.rmSync('dist', { recursive: true, force: true });
  const [{ metafile }, pageFiles] = await Promise.all([bundle(PROGRAM), buildPage()]);
  const siteFiles = await buildSite(pageFiles);
  const licenses = licensesOf([...Object.keys(metafile.inputs), ...pageFiles, ...siteFiles]);
  fs.writeFileSync('dist/LICENSES.txt', licenses.join('\n\n'));
}

/** The licenses are written last, so a build that was cut short counts as none. A folder's time tells of deleted files. */
function hasChanged() {
  const builtAt = fs.statSync('dist/LICENSES.txt', { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const within = (folder) => [
    folder,
    ...fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
  ];
  const inputs = [
    'esbuild.config.js',
    'package.json',
    'package-lock.json',
    ...['source', 'boards'].flatMap(within),
  ];
  return inputs.some((file) => fs.statSync(file).ctimeMs >= builtAt);
}

export const buildIfChanged = async () => hasChanged() && buildTenfold();

if (process.argv[1] === fileURLToPath(import.meta.url))
  await (process.argv.includes('--if-changed') ? buildIfChanged() : buildTenfold());
