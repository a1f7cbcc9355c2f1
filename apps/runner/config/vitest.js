import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import threads from 'node:worker_threads';
import { defineConfig } from 'vitest/config';
import { testWatchdog } from './test-watchdog.js';

/** This only guards against hangs. Speed is checked by the benchmarks. */
const LIMIT_MS = 1000 * (Number(process.env.PUZZLES_TEST_TIMEOUT) || 300);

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
  resolveId(id, importer) {
    const [, library, file] = /^@p\/([^/]+)\/(.+)/.exec(id) ?? [];
    const folder = join(process.cwd(), '../../packages', library ?? '');
    const places = library ? [join(folder, 'src', file), join(folder, file)] : [];
    return Promise.all(places.map((place) => this.resolve(place, importer))).then((found) =>
      found.find(Boolean),
    );
  },
};

/** A plugin, so that it stays when `--reporter` replaces the reporters. */
const watchdog = {
  name: 'watchdog',
  configureVitest: ({ vitest }) => void vitest.config.reporters.push(testWatchdog(LIMIT_MS)),
};

export default defineConfig({
  plugins: [libraryFiles, watchdog],
  // Tests that came with adopted days were written for Jest.
  resolve: { tsconfigPaths: true, alias: { '@jest/globals': 'vitest' } },
  ssr: { resolve: { conditions: ['@p/source'] } },
  test: {
    pool: 'threads',
    maxWorkers: '100%',
    // A failure is easier to find where the tests that passed are not listed for being slow.
    slowTestThreshold: LIMIT_MS,
    globals: true,
    // Only this variable is part of the cache's key, so no other sign of CI may matter.
    allowOnly: !process.env.CI,
    // turbo caches a passing test's output, and may upload it. A solver may print its input.
    silent: 'passed-only',
    expect: { requireAssertions: true },
    testTimeout: LIMIT_MS,
    hookTimeout: LIMIT_MS,
    setupFiles: [join(import.meta.dirname, 'test-heartbeat.js')],
  },
});
