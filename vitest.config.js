import { syncBuiltinESMExports } from 'node:module';
import threads from 'node:worker_threads';
import { defineConfig } from 'vitest/config';

// Tests get the deep stack that solvers have. Only a thread can, and vitest has no setting for it.
threads.Worker = class Worker extends threads.Worker {
  constructor(file, options) {
    super(file, { resourceLimits: { stackSizeMb: 64 }, ...options });
  }
};
syncBuiltinESMExports();

export default defineConfig({
  ssr: { resolve: { conditions: ['@p/source'] } },
  test: {
    pool: 'threads',
    // turbo caches a passing test's output, and may upload it. A solver may print its input.
    silent: 'passed-only',
    expect: { requireAssertions: true },
    // A guard against hangs. Speed is the benchmarks' business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
