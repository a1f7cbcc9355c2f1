import { existsSync, readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import threads from 'node:worker_threads';
import { defaultExclude, defineConfig } from 'vitest/config';
import { CLUTTER_GLOBS } from './clutter.js';
import { WITHOUT_SECRETS } from './secrets.js';
import { testWatchdog } from './test-watchdog.js';

/** This only guards against hangs. Speed is checked by the benchmarks. */
const LIMIT_MS = 1000 * (Number(process.env.PUZZLES_TEST_TIMEOUT) || 300);

// Plain `pnpm vitest` is not started by the tool, and tests inherit its environment.
for (const name of Object.keys(WITHOUT_SECRETS)) delete process.env[name];

// Tests get the deep stack that solvers have. Only a thread can, and vitest has no setting for it.
threads.Worker = class Worker extends threads.Worker {
  constructor(file, options) {
    super(file, { resourceLimits: { stackSizeMb: 64 }, ...options });
  }
};
syncBuiltinESMExports();

/** As in a solver, `@p/<library>/<file>` is any file of that library. */
const libraryFiles = {
  name: 'library-files',
  enforce: 'pre',
  async resolveId(id, importer) {
    const match = /^@p\/([^/]+)\/(.+)/.exec(id);
    if (!match) return undefined;
    const [, library, file] = match;
    // vitest runs in a package's folder, two levels below the root.
    const folder = join(process.cwd(), '../../packages', library);
    const inSources = await this.resolve(join(folder, 'src', file), importer);
    return inSources ?? this.resolve(join(folder, file), importer);
  },
};

/** A plugin, so that it stays when `--reporter` replaces the reporters. */
const watchdog = {
  name: 'watchdog',
  configureVitest({ vitest }) {
    vitest.config.reporters.push(testWatchdog(LIMIT_MS));
  },
};

/** The recorded answers are no tests of vitest's, so a run of vitest alone says that it has left them out. */
const leftOutAnswers = {
  name: 'left-out-answers',
  configureVitest({ vitest }) {
    if (process.env.PUZZLES_ANSWERS_CHECKED || !hasDays(process.cwd())) return;
    const note = 'vitest has left out the recorded answers. pnpm test checks those too.';
    vitest.config.reporters.push({ onTestRunEnd: () => console.error(note) });
  },
};

/** Whether a folder is the workspace's root, or is in a day's package. */
function hasDays(folder) {
  const manifest = join(folder, 'package.json');
  if (existsSync(join(folder, 'pnpm-workspace.yaml'))) return true;
  if (existsSync(manifest)) return readFileSync(manifest, 'utf8').includes('"puzzle"');
  return dirname(folder) !== folder && hasDays(dirname(folder));
}

export default defineConfig({
  plugins: [libraryFiles, watchdog, leftOutAnswers],
  // Tests that came with adopted days were written for Jest.
  resolve: { tsconfigPaths: true, alias: { '@jest/globals': 'vitest' } },
  ssr: { resolve: { conditions: ['@p/source'] } },
  test: {
    exclude: [...defaultExclude, ...CLUTTER_GLOBS],
    pool: 'threads',
    maxWorkers: '100%',
    // vitest would list each slow test that has passed, which makes a failure harder to find.
    slowTestThreshold: LIMIT_MS,
    globals: true,
    // vitest's default goes by several variables, but only CI is part of turbo's cache key.
    allowOnly: !process.env.CI,
    // turbo caches a passing test's output, and may upload it. A solver may print its input.
    silent: 'passed-only',
    expect: { requireAssertions: true },
    testTimeout: LIMIT_MS,
    hookTimeout: LIMIT_MS,
    setupFiles: [join(import.meta.dirname, 'test-heartbeat.js')],
  },
});
