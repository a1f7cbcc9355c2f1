#!/usr/bin/env node
// Bundles the runner from its sources and starts it. That takes a few milliseconds, and unlike a
// build it cannot be out of date. Bundles go to a temporary folder, so the package can be read-only.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

const require = createRequire(import.meta.url);
const root = join(import.meta.dirname, '../../..');
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'puzzles-')));

process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

await require('esbuild').build({
  absWorkingDir: root,
  entryPoints: {
    main: './apps/runner/src/main.ts',
    host: './apps/runner/src/sandbox/host.ts',
    worker: './apps/runner/src/sandbox/worker.ts',
  },
  alias: {
    '@p/io': './packages/io/src/index.ts',
    '@p/puzzle': './packages/puzzle/src/index.ts',
    '@p/puzzle/files': './packages/puzzle/src/files/index.ts',
  },
  packages: 'external',
  bundle: true,
  platform: 'node',
  // As CommonJS, a command's libraries load only when that command runs.
  format: 'cjs',
  banner: {
    js: `'use strict'; require = require('node:module').createRequire(${JSON.stringify(import.meta.url)});`,
  },
  tsconfigRaw: {},
  outdir: scratch,
  outExtension: { '.js': '.cjs' },
});

await require(join(scratch, 'main.cjs')).main({ root, scratch }, process.argv.slice(2));
