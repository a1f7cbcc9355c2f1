#!/usr/bin/env node
// Bundles the runner from its sources and starts it. That takes a few milliseconds, and unlike a
// build it cannot be out of date. Bundles go to a temporary folder, so the package can be read-only.
import { fork } from 'node:child_process';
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

function forkHost() {
  return fork(join(import.meta.dirname, 'host.js'), {
    env: { ...process.env, AOC_SESSION: undefined },
    stdio: ['ignore', 2, 2, 'ipc'],
    serialization: 'advanced',
    // A process group of its own, so that stopping it also stops what a solver has started.
    detached: process.platform !== 'win32',
  });
}

// Starting a process is the slowest step of `day`, so it overlaps with all the others.
const early = process.argv[2] === 'day' ? [forkHost()] : [];
const startHost = () => early.pop() ?? forkHost();

await require('esbuild').build({
  absWorkingDir: root,
  entryPoints: {
    main: './apps/runner/src/main.ts',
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

await require(join(scratch, 'main.cjs')).main({ root, scratch, startHost }, process.argv.slice(2));
