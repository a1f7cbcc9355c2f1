// A player's workspace, as `init` makes it, and its checks.
import { createTar } from 'nanotar';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { startRegistry } from '../support/registry.ts';
import { createPlayersWorkspace } from '../support/workspace.ts';

const { commit, git, path, read, remove, run, startProgram, exec, write } =
  await createPlayersWorkspace(await startRegistry());
commit();

const ENTRY = 'packages/2023-08/src/index.ts';
const check = (name) => exec(`pnpm check --filter @p/${name}`);
const inDay = (line, env) => exec(line, { cwd: 'packages/2023-08', env });

const LOOSE = `import { Cell, lines } from "@p/io"
enum Way { Up, Down }
export function part1(input: string) {
    let unused = 0, rows = lines(input), at: Cell = [0, 0], any: any = Object.groupBy
    for (const row of rows) switch (row[0]) { case '\\.': const way = Way.Up; break }
    return rows[0].length + at[1]
}`;

test('a new workspace is a few files, with the tool as a dependency', () => {
  const files = git('ls-files').trim().split('\n');
  expect(files.filter((file) => !file.startsWith('docs/')).length).toBeLessThanOrEqual(25);
  expect(read('node_modules/@p/kit/src/index.ts')).toContain('export');
});

test('tsc is the TypeScript that typecheck uses, and not the one that eslint needs', async () => {
  expect((await exec('pnpm exec tsc --version')).stdout).toContain('Version 7.');
});

test('an update from another folder changes nothing', async () => {
  expect((await run('init .. --update', { cwd: 'docs' })).code).toBe(0);
  expect(git('status', '--porcelain')).toBe('');
});

test("git takes nothing private, and all of a day's own data", () => {
  const secret = [
    ...[
      '.env~',
      '#.env#',
      '.envrc',
      '.env.swp',
      'key',
      'key.pub',
      'page.html',
      'Day 1 - Advent of Code 2023.html',
    ],
    ...['input.txt', 'input.answers.json', 'src/input2.txt', 'input', 'page.html'].map(
      (name) => `packages/a/${name}`,
    ),
    ...['input', 'input (1).txt', '.input.txt.swp', 'old/example.txt', 'example.txt~'].map(
      (name) => `inputs/a/${name}`,
    ),
  ];
  const own = [
    'inputs/a/example9.txt',
    'packages/a/data.txt',
    'packages/a/src/input.ts',
    'packages/a/src/key/a.ts',
  ];
  for (const file of [...secret, ...own]) write(file, 'x');
  expect(git('ls-files', '--others', '--exclude-standard').trim().split('\n')).toEqual(own);
  for (const file of [...secret, 'packages/a', 'inputs/a']) remove(file);
});

test('a day is two files, and is checked for bugs and not for style', async () => {
  await exec('pnpm new 2023/8 2023/9');
  expect(readdirSync(path('packages/2023-08')).sort()).toEqual([
    'node_modules',
    'package.json',
    'src',
  ]);
  write(ENTRY, LOOSE);
  write(
    'packages/2023-09/src/index.ts',
    "import { DOWN } from '@p/kit'; export const part1 = (input) => input === NaN || input === DOWN;",
  );
  const { stdout, stderr } = await exec('pnpm check');
  for (const complaint of ['TS7006', 'use-isnan', 'Use equal']) expect(stdout).toContain(complaint);
  expect(stdout).toMatch(/✗ 2 of 9 tasks failed:\n {2}2023-09 lint\n {2}2023-09 typecheck\n/);
  expect(stderr).toContain('No input for 2023-08, 2023-09.');
});

test('the loop runs a day on the installed kit, and shows a wrong call of it', async () => {
  const source = (call) => `import { graph } from '@p/kit';\nexport const part1 = () => ${call};`;
  write('packages/2023-09/src/index.ts', source("graph([['a', 'b']]).nodes.length"));
  const { child, after } = startProgram(
    'node node_modules/@p/runner/bin/puzzles.js day 2023/9 --watch',
  );
  await after(() => {}, 'stdout', /part 1 {2}2 /);
  const save = () => write('packages/2023-09/src/index.ts', source('graph()'));
  expect(await after(save, 'stderr', 'Expected 1')).toContain('2023-09/src/index.ts:2:');
  child.kill();
});

test('pnpm finds the commands inside a package', async () => {
  write('inputs/2023-08/example.txt', 'abc');
  expect((await inDay('pnpm day --quiet')).stdout).toBe('3\n');
});

test.each(['pnpm exec turbo run test', 'pnpm test --affected'])(
  '%s follows the inputs',
  async (start) => {
    const testDay = () => exec(`${start} --filter @p/2023-08`);
    write('inputs/2023-08/input.txt', 'abcd');
    write('inputs/2023-08/input.answers.json', '{ "part1": "4" }');
    await testDay();
    expect((await testDay()).stdout).toMatch(/cache hit|cached +test in 2023-08/);
    write('inputs/2023-08/input.txt', 'abcde');
    expect((await testDay()).code).toBe(1);
  },
);

test('what a solver prints is shown only for a test that fails, and under CI not even then', async () => {
  write(ENTRY, 'export const part1 = (input: string) => (console.log(input), 4711);');
  write('inputs/2023-08/input.txt', 'PRIVATE');
  const printed = async (env) => Object.values(await inDay('pnpm test', env)).join();
  write('inputs/2023-08/input.answers.json', '{ "part1": "4711" }');
  expect(await printed()).toMatch(/^0(?![^]*PRIVATE)/);
  write('inputs/2023-08/input.answers.json', '{ "part1": "4712" }');
  expect(await printed()).toMatch(/^1[^]*4712[^]*4711[^]*PRIVATE/);
  expect(await printed({ CI: 'true' })).toMatch(/^1(?![^]*(PRIVATE|471))/);
  write(ENTRY, 'export function part1(input: string) { throw new Error(input); }');
  expect(await printed({ CI: 'true' })).toMatch(/^1(?![^]*PRIVATE)[^]*index\.ts:1:/);
  remove('inputs/2023-08/input.answers.json');
});

test('a library needs no declaring, and its files and shared code are checked and tested', async () => {
  await exec('pnpm new machine --library');
  // As the libraries of version 0.2 have it.
  write(
    'packages/machine/package.json',
    JSON.stringify({
      ...JSON.parse(read('packages/machine/package.json')),
      exports: './src/index.ts',
    }),
  );
  write(
    'packages/machine/src/deep.ts',
    'export const down = (n: number): number => n && 1 + down(n - 1);',
  );
  write('common/one.ts', 'export const one: string = 1;');
  write(
    'tsconfig.json',
    read('tsconfig.json').replace('"noEmit"', '"paths": { "~/*": ["./common/*"] }, $&'),
  );
  write(
    ENTRY,
    "import { down } from '@p/machine/deep'; import { one } from '~/one'; export const part1 = () => down(1e5) + one;",
  );
  write(
    'packages/2023-08/src/a.test.ts',
    "import { expect, it } from 'vitest'; import { part1 } from './index.ts'; it.only('runs', () => expect(part1()).toBe(100_001));",
  );
  const { stdout } = await check('2023-08');
  expect(stdout.match(/\S+: error TS\d+/g)).toEqual(['../../common/one.ts(1,14): error TS2322']);
  expect(stdout).toMatch(/✗ 1 of 3 tasks failed:\n {2}2023-08 typecheck/);
});

test('under CI, a test that has read a private input shows only its name and place', async () => {
  write(
    'packages/2023-08/src/a.test.ts',
    `import { readFileSync } from 'node:fs';
     const input = readFileSync('../../inputs/2023-08/input.txt', 'utf8');
     it('compares', () => { console.log(input); expect(input).toBe(''); });
     it.each([input])('has %s', () => expect(1).toBe(2));`,
  );
  write('packages/2023-08/src/b.test.ts', "it.only('is alone', () => expect(1).toBe(1));");
  const { code, stdout, stderr } = await inDay('pnpm test', { CI: 'true' });
  expect([code, stdout + stderr]).toEqual([1, expect.not.stringContaining('PRIVATE')]);
  expect(stdout).toContain('FAIL src/a.test.ts:3 > compares');
  expect(stdout).toContain('FAIL src/b.test.ts:1 > is alone');
  remove('packages/2023-08/src/b.test.ts');
});

test("a day's test passes flags on to vitest, and vitest alone gets no secret and says what it leaves out", async () => {
  write(
    'packages/2023-08/src/a.test.ts',
    "it('holds', () => expect(process.env.INPUTS_KEY ?? process.env.AOC_SESSION).toBeFalsy()); it('breaks', () => expect(1).toBe(2));",
  );
  const note = 'left out the recorded answers';
  expect(await inDay('pnpm test -t holds')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^answers: [^]*1 passed \| 1 skipped/),
    stderr: expect.not.stringContaining(note),
  });
  const secrets = { INPUTS_KEY: 'abc123', AOC_SESSION: 'def456' };
  expect(await inDay('pnpm vitest run -t holds', secrets)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(note),
  });
});

test('a test that never ends is named', async () => {
  write(
    'packages/2023-08/src/a.test.ts',
    "it('ends', () => expect(1).toBe(1)); it('spins', () => { for (;;); }, 1);",
  );
  expect(await inDay('pnpm test')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('src/a.test.ts > spins: timed out'),
  });
});

test("the template's own files and dependencies carry over", async () => {
  write('templates/puzzle/src/util.ts', "export * from '@p/machine';");
  await exec('pnpm add --filter @p/template @p/machine@workspace:*');
  expect((await exec('pnpm new 2023-10')).code).toBe(0);
  expect(read('packages/2023-10/src/util.ts')).toContain('machine');
  expect(read('packages/2023-10/node_modules/@p/machine/package.json')).toContain('@p/machine');
});

test('--against runs a commit with the kit that it had', async () => {
  write(ENTRY, "import { sum } from '@p/kit'; export const part1 = () => sum([1]);");
  const kit = readFileSync(path('vendor/kit.tgz'));
  const files = {
    'package.json': '{ "type": "module", "exports": "./dist/index.js" }',
    'dist/index.js': 'export const sum = () => 4711;',
  };
  const entries = Object.entries(files).map(([name, data]) => ({ name: `package/${name}`, data }));
  write('vendor/kit.tgz', gzipSync(createTar(entries)));
  commit();
  write('vendor/kit.tgz', kit);
  expect((await run('bench 2023/8 --part 1 --against HEAD')).stderr).toContain(
    '"4711" at the commit',
  );
});

test('a day of the first release passes after its upgrade step', async () => {
  cpSync(path('packages/2023-10/package.json'), path('packages/old/package.json'));
  const scripts = {
    build: 'tsc',
    typecheck: 'tsc --noEmit',
    lint: 'eslint .',
    test: 'puzzles test',
  };
  const inputs = ['$TURBO_EXTENDS$', '$TURBO_ROOT$/inputs/old/**'];
  write(
    'packages/old/package.json',
    JSON.stringify({ ...JSON.parse(read('packages/old/package.json')), name: '@p/old', scripts }),
  );
  write('packages/old/tsconfig.json', '{ "extends": "../../tsconfig.base.json" }');
  write(
    'packages/old/turbo.json',
    JSON.stringify({ extends: ['//'], tasks: { test: { inputs } } }),
  );
  write('packages/old/src/index.ts', LOOSE);
  write('inputs/old/input.txt', 'abc\n');
  write('inputs/old/input.answers.json', '{ "part1": "3" }');
  expect(await check('old')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('answers 1 checked'),
  });
});
