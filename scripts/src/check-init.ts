// Uses an installed copy of the tool as a player would who moves in.
import assert from 'node:assert/strict';
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { run, temporaryFolder } from './checkout.ts';

const LOOSE_SOLVER = `import {lines} from "@p/kit"
enum Way { Up, Down }
export function part1(input: string) { let unused; return lines(input)[0].length + Way.Down }`;

function init(tool: string, words: string[], status = 0, env = {}): string {
  const command = [process.execPath, join(tool, 'apps/runner/bin/puzzles.js'), 'init', ...words];
  const { stdout, stderr } = run(temporaryFolder(), command, { accept: [status], env });
  return stdout + stderr;
}

/** Returns the new workspace. */
export function checkInit(tool: string): string {
  const folder = join(temporaryFolder(), 'my days');
  init(tool, [folder]);
  assert.deepEqual(readdirSync(join(folder, 'packages')), ['io', 'kit', 'puzzle']);
  const files = run(folder, ['git', 'status', '--porcelain', '-uall']).stdout;
  assert.doesNotMatch(files, /\.test\.|e2e|benchmarks|scripts|node_modules|\.env|inputs\//);
  assert.equal(
    readFileSync(join(folder, 'pnpm-lock.yaml'), 'utf8'),
    readFileSync(join(tool, 'starter/lockfile.yaml'), 'utf8'),
    'installing has changed a tested version',
  );
  return folder;
}

/** From init, through a loosely written day and its checks, to an update. This changes `tool`. */
export function checkMovingIn(tool: string): void {
  const parent = temporaryFolder();
  init(tool, [join(parent, 'deep/down')], 1, { PATH: '' });
  assert.deepEqual(readdirSync(parent), [], 'a failure has left something behind');

  const folder = checkInit(tool);
  const path = (file: string): string => join(folder, file);
  const read = (file: string): string => readFileSync(path(file), 'utf8');
  const pnpm = (words: string): string => run(folder, ['pnpm', ...words.split(' ')]).stdout;
  assert.match(init(tool, [folder], 2), /has content/);
  pnpm('new 2023/8');
  pnpm('add --filter @p/2023-08 is-number@7.0.0');
  writeFileSync(path('packages/2023-08/src/index.ts'), LOOSE_SOLVER);
  writeFileSync(path('inputs/2023-08/input.txt'), 'abc\n');
  pnpm('day 2023/8 --record');
  const own = [
    'README.md',
    'templates/puzzle/src/index.ts',
    'packages/2023-08/src/index.ts',
    '.gitignore',
  ];
  for (const file of own) appendFileSync(path(file), '\n// mine\n');
  assert.match(pnpm('check'), /1 passed, 0 failed/);
  // An editor starts eslint without the NODE_PATH through which pnpm lends undeclared packages.
  run(folder, ['node', 'node_modules/eslint/bin/eslint.js', 'packages/2023-08'], {
    env: { NODE_PATH: '' },
  });

  // A later release, which changes one file and drops another.
  const [changed, dropped] = ['packages/io/src/lines.ts', 'docs/playing/bringing-solutions.md'];
  appendFileSync(join(tool, changed), '// newer\n');
  rmSync(join(tool, dropped));
  appendFileSync(path(changed), '// mine\n');
  assert.match(init(tool, [folder, '--update'], 1), /packages\/io\/src\/lines\.ts/);
  assert(existsSync(path(dropped)), 'a refused update has changed something');
  rmSync(path(changed));
  init(tool, [folder, '--update']);
  assert(read(changed).endsWith('// newer\n') && !existsSync(path(dropped)));
  for (const file of own)
    assert(read(file).endsWith('// mine\n'), `the update has touched ${file}`);
  assert.match(read('pnpm-lock.yaml'), /is-number@7\.0\.0/);
  pnpm('new 2023/9');
  assert.match(pnpm('check'), /1 passed, 0 failed/);
  console.log('ok: init, a day, its checks and an update');
}
