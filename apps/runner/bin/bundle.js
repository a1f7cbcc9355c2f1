// Bundles the runner itself.
const fs = require('node:fs');
const { isBuiltin } = require('node:module');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { bundle, keepBuilt } = require('./builds.js');

const ROOT = join(__dirname, '../../..');
const SOURCES = [
  'apps/runner/bin',
  'apps/runner/config/clutter.js',
  'apps/runner/src',
  'packages/io/src',
  'packages/puzzle/src',
  'package.json',
];
const ENTRIES = { main: 'main.ts', host: 'sandbox/host.ts', worker: 'sandbox/worker/main.ts' };
/** Small libraries that every run needs. Finding and loading them would take longer than the run. */
const INLINED = [
  '@exodus/bytes',
  'commander',
  'fastest-levenshtein',
  'picocolors',
  'resolve.exports',
  'stubborn-fs',
  'stubborn-utils',
];
/** Every command uses these modules of Node's, so loading them later would save nothing. */
const ALWAYS_USED = /^node:(fs|path|url|util|events|module|buffer)$/;

/** The folder with bundles of the sources as they are now. */
async function currentBundle() {
  // An installed package may be read-only, or shared between projects.
  if (!fs.existsSync(join(ROOT, 'pnpm-workspace.yaml'))) return temporaryBundle();
  const folder = join(ROOT, 'node_modules/.cache/runner');
  await keepBuilt(
    folder,
    SOURCES.map((path) => join(ROOT, path)),
    bundles,
  );
  return folder;
}

async function temporaryBundle() {
  const folder = fs.mkdtempSync(join(tmpdir(), 'puzzles-'));
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  const findPackagesHere = `module.paths = ${JSON.stringify(require.resolve.paths('rolldown'))};`;
  for (const [name, text] of await bundles(findPackagesHere))
    fs.writeFileSync(join(folder, name), text);
  return folder;
}

/** `prelude` goes at the top of each file. */
async function bundles(prelude = '') {
  const { dependencies, devDependencies } = require(join(ROOT, 'package.json'));
  const installed = Object.keys({ ...dependencies, ...devDependencies });
  const builds = Object.entries(ENTRIES).map(([name, entry]) =>
    bundle({
      cwd: ROOT,
      input: { [name]: `./apps/runner/src/${entry}` },
      plugins: [loadedOnUse(installed.filter((one) => !INLINED.includes(one)))],
      // Otherwise V8 compiles every module at the start, whether the command needs it or not.
      optimization: { pifeForModuleWrappers: false },
      resolve: {
        mainFields: ['module', 'main'],
        alias: {
          '@p/io/for-kit': join(ROOT, 'packages/io/src/for-kit.ts'),
          '@p/io': join(ROOT, 'packages/io/src/index.ts'),
          '@p/puzzle/adopted': join(ROOT, 'packages/puzzle/src/adopted/index.ts'),
          '@p/puzzle': join(ROOT, 'packages/puzzle/src/index.ts'),
        },
      },
      output: {
        // CommonJS starts sooner.
        format: 'cjs',
        strict: true,
        intro: prelude,
        entryFileNames: '[name].cjs',
        codeSplitting: false,
      },
    }),
  );
  return (await Promise.all(builds)).flat();
}

/**
 * rolldown would require all libraries at the top of the bundle. Behind a CommonJS module of its own,
 * each loads only when a file that imports it runs, and so only for the commands that need it.
 * @param {string[]} libraries
 * @returns {import('rolldown').Plugin}
 */
function loadedOnUse(libraries) {
  const prefix = '\0on-use:';
  return {
    name: 'loaded-on-use',
    resolveId(name, _importer, { kind }) {
      const isCostly = libraries.includes(name) || (isBuiltin(name) && !ALWAYS_USED.test(name));
      if (!isCostly) return undefined;
      return kind === 'require-call' ? { id: name, external: true } : prefix + name;
    },
    load(id) {
      if (!id.startsWith(prefix)) return undefined;
      return `module.exports = require(${JSON.stringify(id.slice(prefix.length))});`;
    },
  };
}

module.exports = { bundles, currentBundle, INLINED };
