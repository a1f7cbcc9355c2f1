#!/usr/bin/env node
// Bundles the runner from its sources and starts it. That takes a few milliseconds, and unlike a
// build it cannot be out of date. Bundles go to a temporary folder, so the package can be read-only.
import { fork } from 'node:child_process';
import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

/** @import { Installation } from '../src/workspace/context.ts' */

const require = createRequire(import.meta.url);
const root = join(import.meta.dirname, '../../..');

for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

// Starting a process is the slowest step of `day`, so it overlaps with all the others.
const early = process.argv[2] === 'day' ? [forkHost()] : [];

await bundleRunner().then(startRunner, giveUp);

/** @type {Installation['startHost']} */
function forkHost(output = 2) {
  return fork(join(import.meta.dirname, 'host.js'), {
    env: { ...process.env, AOC_SESSION: undefined },
    stdio: ['ignore', output, output, 'ipc'],
    // A process group of its own, so that stopping it also stops what a solver has started.
    detached: process.platform !== 'win32',
  });
}

/** Resolves to the temporary folder. */
async function bundleRunner() {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'puzzles-')));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 2 }));
  // esbuild is written in Go, and otherwise spends a third of so small a build collecting garbage.
  process.env.GOGC ??= '400';
  /** @type {typeof import('esbuild')} */
  const esbuild = require('esbuild');
  const { outputFiles } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: {
      main: './apps/runner/src/main.ts',
      worker: './apps/runner/src/sandbox/worker/main.ts',
    },
    alias: {
      '@p/io': './packages/io/src/index.ts',
      '@p/puzzle': './packages/puzzle/src/index.ts',
      '@p/puzzle/files': './packages/puzzle/src/files/index.ts',
    },
    packages: 'external',
    external: otherCommands(),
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
    write: false,
    logLevel: 'silent',
  });
  for (const { path, contents } of outputFiles) writeFileSync(path, contents);
  return scratch;
}

/** The files of the commands that were not named. Bundling them would slow every start. */
function otherCommands() {
  const folder = './apps/runner/src/cli/commands';
  const files = readdirSync(join(root, folder));
  const others = files.filter((file) => file !== `${process.argv[2]}.ts`);
  return others.length < files.length ? others.map((file) => `${folder}/${file}`) : [];
}

/** @param {string} scratch */
function startRunner(scratch) {
  /** @type {typeof import('../src/main.ts')} */
  const { main } = require(join(scratch, 'main.cjs'));
  return main({ root, scratch, startHost: (output) => early.pop() ?? forkHost(output) });
}

/** @param {NodeJS.ErrnoException} error */
function giveUp({ message, syscall }) {
  // Ctrl-C also ends esbuild, and word of that can arrive before the signal does.
  setTimeout(() => {
    const cause = syscall ? `cannot write to the temporary folder ${tmpdir()}: ` : '';
    console.error(`error: ${cause}${message}`);
    process.exit(1);
  }, 100);
}
