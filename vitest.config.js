import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@p/source'] } },
  test: {
    // turbo caches a passing test's output, and may upload it. A solver may print its input.
    silent: 'passed-only',
    expect: { requireAssertions: true },
    // A guard against hangs. Speed is the benchmarks' business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
