import { cpSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';

const { commit, path, read, remove, run, shell, write } = createWorkspace({ install: true });
commit();

const check = (name) => shell(`pnpm check --filter @p/${name} --continue`);

/** Installs after a change to a package.json. pnpm would ask the registry to update the lockfile. */
async function relock(folder) {
  const links = Object.keys(JSON.parse(read(`${folder}/package.json`)).dependencies)
    .sort()
    .map((name) => {
      const target = posix.relative(folder, name.replace('@p', 'packages'));
      return `      '${name}':\n        specifier: workspace:*\n        version: link:${target}\n`;
    });
  const others = read('pnpm-lock.yaml').replace(
    new RegExp(`^  ${folder}:\\n(    .*\\n)*\\n`, 'm'),
    '',
  );
  write(
    'pnpm-lock.yaml',
    others.replace(
      /^(?= {2}packages\/io:)/m,
      `  ${folder}:\n    dependencies:\n${links.join('')}\n`,
    ),
  );
  expect((await shell('pnpm install --offline --frozen-lockfile --trust-lockfile')).code).toBe(0);
}

const LOOSE = `import { Cell, lines } from "@p/io"
enum Way { Up, Down }
export function part1(input: string) {
    let unused = 0, rows = lines(input), at: Cell = [0, 0], any: any = Object.groupBy
    for (const row of rows) switch (row[0]) { case '\\.': const way = Way.Up; break }
    return rows[0].length + at[1]
}`;

test('a day is two files, and is checked for bugs and not for style', async () => {
  await shell('pnpm new 2023/8');
  expect(readdirSync(path('packages/2023-08')).sort()).toEqual([
    'node_modules',
    'package.json',
    'src',
  ]);
  write('packages/2023-08/src/index.ts', LOOSE);
  expect(await check('2023-08')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/4 of 4 days have no real input/),
  });
  expect((await shell('pnpm format:check')).code).toBe(0);

  write('packages/2023-08/src/index.ts', 'export const part1 = (input) => input === NaN;');
  expect((await check('2023-08')).stdout).toMatch(/^(?=[^]*TS7006)(?=[^]*use-isnan)/);
});

test("the project's own packages stay strict", async () => {
  write('packages/io/src/loose.ts', LOOSE.replace('@p/io', './index.ts'));
  const { stdout } = await shell(
    'pnpm exec puzzles tasks typecheck lint --filter @p/io --continue',
  );
  remove('packages/io/src/loose.ts');
  for (const complaint of [
    'TS2532',
    'TS1294',
    'no-unused-vars',
    'explicit-module-boundary-types',
  ]) {
    expect(stdout).toContain(complaint);
  }
});

test('pnpm finds the commands inside a package', async () => {
  write('packages/2023-08/src/index.ts', LOOSE);
  write('inputs/2023-08/example.txt', 'abc');
  expect((await shell('pnpm day --quiet', { cwd: 'packages/2023-08' })).stdout).toBe('3\n');
});

test('a library needs no tests and no declaring, and the cache follows it', async () => {
  await shell('pnpm new machine --library');
  expect((await check('machine')).code).toBe(0);
  write('packages/machine/src/index.ts', 'export const run = (): number => 1;');
  write('packages/2023-08/src/index.ts', "export { run as part1 } from '@p/machine';");
  await run('day 2023-08 --record');
  expect((await check('2023-08')).code).toBe(0);
  write('packages/machine/src/index.ts', 'export const run = (): number => 2;');
  expect((await check('2023-08')).stdout).toContain('1 failed');

  write(
    'packages/machine/src/run.test.ts',
    "import { expect, test } from 'vitest'; test('runs', () => expect(1).toBe(2));",
  );
  expect((await check('machine')).stdout).toContain('expected 1 to be 2');
});

test('what a solver prints is shown only for a test that fails, also in a copied package', async () => {
  cpSync(path('packages/2023-08'), path('packages/copy'), {
    recursive: true,
    verbatimSymlinks: true,
  });
  write(
    'packages/copy/package.json',
    read('packages/copy/package.json').replace('@p/2023-08', '@p/copy'),
  );
  await relock('packages/copy');
  write(
    'packages/copy/src/index.ts',
    'export const part1 = (input: string) => (console.log(input), 1);',
  );
  write('inputs/copy/input.txt', 'PRIVATE');
  write('inputs/copy/input.answers.json', '{ "part1": "1" }');
  const passing = await shell('pnpm test --filter @p/copy');
  expect([passing.code, passing.stdout.includes('PRIVATE')]).toEqual([0, false]);
  write('inputs/copy/input.answers.json', '{ "part1": "2" }');
  expect(await shell('pnpm test --filter @p/copy')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('PRIVATE'),
  });
});

test("the template's own files and dependencies carry over", async () => {
  const manifest = JSON.parse(read('templates/puzzle/package.json'));
  manifest.dependencies['@p/machine'] = 'workspace:*';
  write('templates/puzzle/package.json', JSON.stringify(manifest));
  write('templates/puzzle/src/util.ts', "export { run } from '@p/machine';");
  await relock('templates/puzzle');
  expect((await shell('pnpm new 2023-09')).code).toBe(0);
  expect(read('packages/2023-09/src/util.ts')).toContain('run');
  expect(read('packages/2023-09/node_modules/@p/machine/package.json')).toContain('@p/machine');
});

test('a day as the first release made it passes untouched', async () => {
  const scripts = {
    build: 'tsc',
    typecheck: 'tsc --noEmit',
    lint: 'eslint .',
    test: 'vitest run --config ../../vitest.config.js',
  };
  const dependencies = { '@p/io': 'workspace:*', '@p/puzzle': 'workspace:*' };
  const inputs = ['$TURBO_EXTENDS$', '$TURBO_ROOT$/inputs/old/**'];
  write(
    'packages/old/package.json',
    JSON.stringify({ name: '@p/old', type: 'module', scripts, dependencies, puzzle: {} }),
  );
  write('packages/old/tsconfig.json', '{ "extends": "../../tsconfig.base.json" }');
  write(
    'packages/old/turbo.json',
    JSON.stringify({ extends: ['//'], tasks: { test: { inputs } } }),
  );
  write(
    'packages/old/test/recorded.test.ts',
    `import { testRecordedAnswers } from '@p/puzzle/testing';
     import * as puzzle from '../src/index.ts';
     testRecordedAnswers(puzzle, import.meta.url);`,
  );
  write('packages/old/src/index.ts', `${LOOSE}\nconsole.log('PRIVATE');`);
  write('inputs/old/input.txt', 'abc\n');
  write('inputs/old/input.answers.json', '{ "part1": "3" }');
  await relock('packages/old');
  const { code, stdout } = await check('old');
  expect([code, stdout.includes('PRIVATE')], stdout).toEqual([0, false]);
  write('inputs/old/input.txt', 'abcd\n');
  expect((await shell('pnpm test --filter @p/old')).code).toBe(1);
});
