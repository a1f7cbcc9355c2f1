// Uses the tool as a player would who moves in, and as one who has a workspace of version 0.2.
import assert from 'node:assert/strict';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { checkoutOf, commitAll, run, temporaryFolder } from './checkout.ts';
import { gunzipSync } from 'node:zlib';
import { parseTar } from 'nanotar';

const COPYING_RELEASE = '3c4375c';
const PRIVATE =
  /(^|\/)(input\.|input2|sample\d|puzzle\.md|node_modules|#?\.env|page\.html|key$|test\/|e2e\/)|\.test\./;

const LOOSE_SOLVER = `import {lines} from "@p/kit"
import isNumber from "is-number"
import { zero } from "@p/mine"
enum Way { Up, Down }
export function part1(input: string) { let unused; return lines(input)[0].length + Way.Down + zero + Number(isNumber(1)) }`;

/** A workspace, and what a player does in it. */
class Player {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  has = (file: string): boolean => existsSync(join(this.folder, file));
  read = (file: string): string => readFileSync(join(this.folder, file), 'utf8');
  edit = (file: string, text = '\n// mine\n'): void =>
    appendFileSync(join(this.folder, file), text);
  pnpm = (words: string): string => run(this.folder, ['pnpm', ...words.split(' ')]).stdout;

  write(file: string, text: string): void {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), text);
  }

  /** A loosely written day, with a library, an npm package, a test and the manual's debug.ts. */
  play(): void {
    this.pnpm('new 2023/8');
    this.pnpm('new mine --library');
    this.pnpm('add --filter @p/2023-08 is-number@7.0.0 @types/is-number@7.0.5');
    this.write('packages/mine/src/index.ts', 'export const zero = 0;');
    this.write('packages/2023-08/src/index.ts', LOOSE_SOLVER);
    this.write(
      'packages/2023-08/src/a.test.ts',
      `import { expect, test } from 'vitest'; import { part1 } from './index.ts'; test('runs', () => expect(part1('a')).toBe(3));`,
    );
    this.write(
      'debug.ts',
      `import { part1 } from './packages/2023-08/src/index.ts'; console.log(part1('ab'));`,
    );
    this.write('inputs/2023-08/input.txt', 'abc\n');
    this.pnpm('day 2023/8 --record');
  }

  assertAllWorks(): void {
    assert.match(
      this.pnpm('check --output-logs=full'),
      /answers: 1 passed, 0 failed[^]*tests: 1 passed/,
    );
    assert.match(this.pnpm('exec tsx -C @p/source debug.ts'), /4/);
  }
}

function init(tool: string, words: string[], status = 0, env = {}): string {
  const command = [process.execPath, join(tool, 'apps/runner/bin/puzzles.js'), 'init', ...words];
  const { stdout, stderr } = run(temporaryFolder(), command, { accept: [status], env });
  return stdout + stderr;
}

export function assertNothingPrivate(tarball: string): void {
  const tar = new Uint8Array(gunzipSync(readFileSync(tarball)));
  const entries = parseTar(tar).map(({ name }) => name);
  assert.deepEqual(
    entries.filter((entry) => PRIVATE.test(entry)),
    [],
    `private files in ${tarball}`,
  );
}

/** Returns the new workspace. */
export function checkInit(tool: string): string {
  const folder = join(temporaryFolder(), 'my days');
  init(tool, [folder]);
  const files = run(folder, ['git', 'ls-files', '--others', '--exclude=node_modules']).stdout.split(
    '\n',
  );
  assert.deepEqual(
    files.filter((file) => PRIVATE.test(file)),
    [],
  );
  for (const name of readdirSync(join(folder, 'vendor')))
    assertNothingPrivate(join(folder, 'vendor', name));
  return folder;
}

/** From init, through a day and a clone on another machine, to an update. This changes `tool`. */
export function checkMovingIn(tool: string): void {
  const parent = temporaryFolder();
  init(tool, [join(parent, 'deep/down')], 1, { PATH: '' });
  assert.deepEqual(readdirSync(parent), [], 'a failure has left something behind');

  const player = new Player(checkInit(tool));
  assert.match(init(tool, [player.folder], 2), /has content/);
  player.play();
  player.assertAllWorks();
  // An editor starts eslint without the NODE_PATH through which pnpm lends undeclared packages.
  run(player.folder, ['node', 'node_modules/eslint/bin/eslint.js', 'packages/2023-08'], {
    env: { NODE_PATH: '' },
  });
  commitAll(player.folder);
  const clone = new Player(temporaryFolder());
  run(clone.folder, ['git', 'clone', '--quiet', player.folder, '.']);
  clone.pnpm('install --frozen-lockfile');
  clone.write('inputs/2023-08/input.txt', 'abc\n');
  assert.equal(clone.pnpm('day 2023/8 --quiet'), '5\n');

  // A later release, which changes a library and drops a page.
  const later = new Player(tool);
  const [manifest, dropped] = ['apps/runner/package.json', 'docs/playing/bringing-solutions.md'];
  const released = later.read(manifest);
  later.write(manifest, released.replace(/"version": ".*"/, '"version": "99.0.0"'));
  later.edit('packages/kit/src/index.ts', 'export const newer = 1;\n');
  rmSync(join(tool, dropped));
  const own = [
    'README.md',
    'templates/puzzle/src/index.ts',
    'eslint.config.js',
    'docs/playing/kit.md',
  ];
  for (const file of own) player.edit(file);
  init(tool, [player.folder, '--update']);
  assert(
    player.read('node_modules/@p/kit/dist/index.js').includes('newer') && !player.has(dropped),
  );
  for (const file of own)
    assert(player.read(file).endsWith('// mine\n'), `the update has touched ${file}`);
  assert.match(player.pnpm('test --filter @p/2023-08'), /ran +test in 2023-08/);
  player.pnpm('new 2023/9');
  player.assertAllWorks();
  later.write(manifest, released);
  assert.match(init(tool, [player.folder, '--update'], 1), /version 99\.0\.0/);
  console.log('ok: init, a day, its checks, a clone and an update');
}

export function checkMigration(tool: string): void {
  const oldTool = checkoutOf(COPYING_RELEASE);
  const player = new Player(join(temporaryFolder(), 'old days'));
  init(oldTool, [player.folder]);
  player.play();
  player.edit('packages/kit/src/index.ts', 'export const added = 0;\n');
  player.write('packages/mine/src/index.ts', "export { added as zero } from '@p/kit';");
  player.edit('apps/runner/src/units.ts');
  player.edit('.gitignore', 'mine\n');
  player.write('turbo.json', player.read('turbo.json').replace('100%', '50%'));
  commitAll(player.folder);
  const update = [player.folder, '--update'];

  init(tool, update, 1, { PATH: '' });
  assert.equal(
    run(player.folder, ['git', 'status', '--porcelain']).stdout,
    '',
    'a failure has changed something',
  );
  // Killed, with no chance to undo anything: among the old files, among the new, and before the install.
  for (const file of ['src/main.ts', 'eslint.config.js', 'vendor/io.tgz', '.gitignore']) {
    const killer = join(temporaryFolder(), 'kill.cjs');
    writeFileSync(
      killer,
      `const fs = require('node:fs'), { existsSync } = fs;
       fs.existsSync = (path) => /\\bwrite\\b/.test(new Error().stack) && String(path).endsWith(${JSON.stringify(join(file))}) ? process.kill(process.pid, 'SIGKILL') : existsSync(path);`,
    );
    assert.throws(() => init(tool, update, 0, { NODE_OPTIONS: `--require ${killer}` }));
    rmSync(join(player.folder, 'pnpm-lock.yaml.lock'), { recursive: true });
  }
  init(tool, update);

  assert.deepEqual(['apps', 'packages/io', '.puzzles.json'].filter(player.has), []);
  assert(player.read('kept/apps/runner/src/units.ts').endsWith('// mine\n'));
  assert(
    player.read('.gitignore').includes('\nmine\n') && player.read('turbo.json').includes('50%'),
  );
  player.assertAllWorks();
  player.pnpm('new 2023/9');
  init(oldTool, update, 2);

  // Without its edited kit, it is a workspace like any other.
  rmSync(join(player.folder, 'packages/kit'), { recursive: true });
  player.write('packages/mine/src/index.ts', 'export const zero = 0;');
  init(tool, update);
  player.assertAllWorks();
  console.log(`ok: an interrupted update of a workspace made by ${COPYING_RELEASE}`);
}
