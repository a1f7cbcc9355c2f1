// Packs the command and the libraries, and uses them as someone outside the checkout would.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { OWN_PACKAGES } from './own-packages.js';
import { assertNothingPrivate, checkInit, checkMigration, checkMovingIn } from './check-init.ts';
import { freshCheckout, ROOT, run, temporaryFolder } from './checkout.ts';

const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8');
const PUZZLES = OWN_PACKAGES.filter((name) =>
  read(`packages/${name}/package.json`).includes('"puzzle":'),
);

assert.equal(
  read('starter/gitignore'),
  read('.gitignore'),
  'npm packs no .gitignore, so starter/ needs a copy',
);
for (const field of ['packageManager', 'engines']) {
  const fieldOf = (file: string): unknown =>
    (JSON.parse(read(file)) as Record<string, unknown>)[field];
  assert.deepEqual(fieldOf('starter/manifest.json'), fieldOf('package.json'));
}
const checkout = freshCheckout();
plantPrivateFiles();
run(checkout, ['pnpm', 'build', ...OWN_PACKAGES.map((name) => `--filter=@p/${name}`)]);
checkMovingIn(checkCommand('a tarball from pnpm pack', pack('pnpm', checkout)));
checkCommand('a tarball from npm pack', pack('npm', checkout));
checkCommand('a git URL', `git+${pathToFileURL(checkout).href}`);
checkMigration(checkout);
checkLibraries();

function plantPrivateFiles(): void {
  for (const name of ['input2.txt', 'sample1.txt', 'puzzle.md', 'examples/input2.txt']) {
    mkdirSync(join(checkout, 'inputs/springs', name, '..'), { recursive: true });
    writeFileSync(join(checkout, 'inputs/springs', name), '{}');
  }
  for (const folder of [
    '.',
    'inputs/springs',
    'apps/runner/src',
    'packages/springs',
    'packages/springs/src',
    'packages/kit/src',
    'templates/puzzle',
  ]) {
    for (const name of [
      'input.txt',
      'input.answers.json',
      'input.guesses.json',
      ...['.env', '.env~', '#.env#', '.envrc', 'page.html', 'key'],
      'planted.test.ts',
    ]) {
      writeFileSync(join(checkout, folder, name), '{}');
    }
  }
}

function pack(tool: string, folder: string): string {
  const destination = temporaryFolder();
  run(folder, [tool, 'pack', '--pack-destination', destination]);
  const tarball = join(destination, readdirSync(destination)[0]!);
  assertNothingPrivate(tarball);
  return tarball;
}

function installed(specifiers: string[]): string {
  const project = temporaryFolder();
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  run(project, ['npm', 'install', '--no-audit', '--no-fund', ...specifiers]);
  return project;
}

/** Returns the installed package's folder. */
function checkCommand(source: string, specifier: string): string {
  const project = installed([specifier]);
  const modules = join(project, 'node_modules');
  const snapshot = (): string[] =>
    readdirSync(modules, { recursive: true, encoding: 'utf8' }).map(
      (file) => `${file} ${statSync(join(modules, file)).mtimeMs}`,
    );
  const before = snapshot();
  const empty = temporaryFolder();
  const command = join(modules, '.bin/puzzles');
  const puzzles = (...args: string[]): string => run(empty, [command, ...args]).stdout;

  for (const name of PUZZLES) {
    const input = join(checkout, 'inputs', name, 'example.txt');
    assert.match(puzzles('day', name, '--part', '2', '--input', input), /✓ correct/);
    assert.notEqual(puzzles('gen', name, '--size', '4').trim(), '');
  }
  assert.match(puzzles('bench', 'bricks', '--part', '2'), /warm/);
  assert.match(puzzles('--version'), /^\d+\.\d+\.\d+\n$/);
  for (const words of [
    'new x',
    'download springs',
    'submit springs --part 1',
    'day springs --watch',
    'day springs --record',
    'bench --against HEAD',
  ]) {
    assert.match(
      run(empty, [command, ...words.split(' ')], { accept: [2] }).stderr,
      /needs a workspace/,
    );
  }
  checkInit(join(modules, 'puzzles'));
  assert.deepEqual(snapshot(), before, 'the installed package was written to');
  assert.deepEqual(readdirSync(empty), []);
  console.log(`ok: the puzzles command from ${source}`);
  return join(modules, 'puzzles');
}

function checkLibraries(): void {
  const tarballs = OWN_PACKAGES.map((name) => pack('pnpm', join(checkout, 'packages', name)));
  for (const tarball of tarballs) {
    run(checkout, ['pnpm', 'exec', 'publint', 'run', tarball, '--strict']);
  }
  const project = installed(tarballs);
  writeFileSync(
    join(project, 'use.ts'),
    `import { ints } from '@p/io';
     import type { Answer } from '@p/puzzle';
     import { countArrangements } from '@p/springs';
     import { part1 } from '@p/bricks';
     import { solve } from '@p/kendoku';
     const count: bigint = countArrangements('?#??.??', ints('2,1'));
     const cover: Answer = part1('00');
     // @ts-expect-error: passes only if the types are real
     const wrong: string = solve([[[1, ' '], [0, 0]]]);
     console.log([count, cover, wrong].join());`,
  );
  run(project, [
    join(checkout, 'node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    'use.ts',
  ]);
  assert.equal(run(project, ['node', 'use.js']).stdout, '5,33,1\n');
  console.log('ok: the libraries, with their types');
}
