// What only the real sandbox can show. The rest of benchmarking is tested in apps/runner.
import { expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';

const { addPuzzle, commit, git, json, read, run, write } = createWorkspace();

test.each([
  ["the kit's memo", true, "import { memo } from '@p/kit'; const work = memo((n) => n + 1);"],
  ['a cached call of a built-in', true, 'let all; const work = () => (all ??= [2, 1].sort())[0];'],
  ['chance', false, 'const work = () => { while (Math.random() < 0.9) continue; return 1; };'],
])('finds by counting whether %s keeps work: %s', async (_, remembers, source) => {
  addPuzzle(
    'half',
    `${source}\nexport function part1() { let n = 0; while (n < 1e6) n++; return n + work(1); }`,
  );
  expect(await json('bench half --part 1')).toMatchObject([{ remembers }]);
});

test("counts the work that a day's own files do while they load", async () => {
  const table = (ms) => `import 'slow'; import './table.ts'; globalThis.spend(${ms});
      export const part1 = () => (globalThis.spend(2), 1);`;
  write(
    'node_modules/slow/index.js',
    'let now = 0; performance.now = () => now; globalThis.spend = (ms) => (now += ms); spend(999);',
  );
  write('packages/table/src/table.ts', 'globalThis.spend(100);');
  addPuzzle('table', table(50), { aoc: { year: 2015, day: 1 } });
  write('inputs/table/input.txt', 'mine');
  expect((await run('day table')).stdout).toContain('2.00 ms + 150 ms loading');
  expect((await run('calendar 2015')).stdout).toMatch(/^total .* 152 ms/m);
});

test("compares with a commit, that commit's @p/io included, and touches nothing", async () => {
  addPuzzle(
    'echo',
    "import { words } from '@p/io'; export const part1 = (input) => words(input).length;",
  );
  const io = read('packages/io/src/index.ts');
  write(
    'packages/io/src/index.ts',
    "export const words = () => { throw new Error('the old io'); };",
  );
  commit();
  write('packages/io/src/index.ts', io);
  const status = git('status', '--porcelain');
  const [old] = await json('bench echo --part 1 --against HEAD');
  expect(old).toMatchObject({
    verdict: 'not compared',
    note: expect.stringContaining('the old io'),
  });
  expect(git('status', '--porcelain')).toBe(status);
});

test('--profile writes a profile that points into the sources', async () => {
  expect((await run('day springs --part 2 --profile')).stdout).toMatch(
    /% +\w+ +packages\/springs\/src\/\w+\.ts:\d+/,
  );
  expect(JSON.parse(read('springs-part2.cpuprofile')).samples.length).toBeGreaterThan(0);
});
