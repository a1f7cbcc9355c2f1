import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import threads from 'node:worker_threads';
import { defineConfig } from 'vitest/config';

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

export default defineConfig({
  plugins: [libraryFiles],
  // Tests that came with adopted days were written for Jest.
  resolve: { tsconfigPaths: true, alias: { '@jest/globals': 'vitest' } },
  ssr: { resolve: { conditions: ['@p/source'] } },
  test: {
    pool: 'threads',
    maxWorkers: '100%',
    globals: true,
    // Only this variable is part of the cache's key, so no other sign of CI may matter.
    allowOnly: !process.env.CI,
    // turbo caches a passing test's output, and may upload it. A solver may print its input.
    silent: 'passed-only',
    expect: { requireAssertions: true },
    // This only guards against hangs. Speed is checked by the benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
