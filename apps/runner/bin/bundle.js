// Bundles the runner itself. Solvers are never bundled.
const fs = require('node:fs');
const { tmpdir } = require('node:os');
const { basename, join } = require('node:path');

const ROOT = join(__dirname, '../../..');
const SOURCES = [
  'apps/runner/bin',
  'apps/runner/src',
  'packages/io/src',
  'packages/puzzle/src',
  'package.json',
];
/** Small libraries that every run needs. Finding and loading them would take longer than the run. */
const INLINED = [
  '@exodus/bytes',
  'commander',
  'fastest-levenshtein',
  'picocolors',
  'resolve.exports',
];

/** The folder with bundles of the sources as they are now. */
function currentBundle() {
  // An installed package may be read-only, or shared between projects.
  if (!fs.existsSync(join(ROOT, 'pnpm-workspace.yaml'))) return temporaryBundle();
  const folder = join(ROOT, 'node_modules/.cache/runner');
  const stampFile = join(folder, 'stamp');
  const stamp = SOURCES.map((path) => stampOf(join(ROOT, path))).join();
  if (fs.existsSync(stampFile) && fs.readFileSync(stampFile, 'utf8') === stamp) return folder;
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, content] of [...bundles(), ['stamp', stamp]]) {
    // Other commands may be starting from this folder right now.
    const draft = join(folder, `${name}.${process.pid}`);
    fs.writeFileSync(draft, content ?? '');
    fs.renameSync(draft, join(folder, name ?? ''));
  }
  return folder;
}

function temporaryBundle() {
  const folder = fs.mkdtempSync(join(tmpdir(), 'puzzles-'));
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  const findPackagesHere = `module.paths = ${JSON.stringify(require.resolve.paths('esbuild'))};`;
  for (const [name, text] of bundles(findPackagesHere)) fs.writeFileSync(join(folder, name), text);
  return folder;
}

/** @type {(path: string) => string} */
function stampOf(path) {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${stats?.ctimeMs} ${stats?.size}`;
  return fs
    .readdirSync(path)
    .map((name) => name + stampOf(join(path, name)))
    .join();
}

/** @returns {[name: string, text: string][]} */
function bundles(prelude = '') {
  const { dependencies, devDependencies } = require(join(ROOT, 'package.json'));
  const { outputFiles } = require('esbuild').buildSync({
    absWorkingDir: ROOT,
    entryPoints: {
      main: './apps/runner/src/main.ts',
      host: './apps/runner/src/sandbox/host.ts',
      worker: './apps/runner/src/sandbox/worker/main.ts',
    },
    alias: {
      '@p/io': './packages/io/src/index.ts',
      '@p/puzzle': './packages/puzzle/src/index.ts',
      '@p/puzzle/files': './packages/puzzle/src/files/index.ts',
    },
    external: Object.keys({ ...dependencies, ...devDependencies }).filter(
      (name) => !INLINED.includes(name),
    ),
    mainFields: ['module', 'main'],
    bundle: true,
    platform: 'node',
    // As CommonJS, a command's libraries load only when that command runs.
    format: 'cjs',
    banner: { js: `'use strict';${prelude}` },
    tsconfigRaw: {},
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    write: false,
    logLevel: 'silent',
  });
  return outputFiles.map(({ path, text }) => [basename(path), text]);
}

module.exports = { bundles, currentBundle, INLINED };
