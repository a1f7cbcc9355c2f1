// What only the real sandbox can show. The rest of benchmarking is tested in apps/runner.
import { expect, test } from 'vitest';
import { needs } from '../../apps/runner/test/support/system.ts';
import { createWorkspace } from '../support/workspace.ts';

const { addPuzzle, commit, git, json, read, run, write } = createWorkspace();

const KEEPING = {
  own: [true, 'let all; const work = () => (all ??= [2, 1].sort())[0];'],
  inlined: [
    false,
    'const one = () => 1, work = () => { let n = 0; while (n < 3e6) n++; return n + one(); };',
  ],
  chance: [false, 'const work = () => { while (Math.random() < 0.9) continue; return 1; };'],
  whole: [true, 'const work = (input) => memoised(input).height, memoised = memo(grid);'],
  lines: [
    true,
    'const work = (input) => lines(input).map(memoised).length, memoised = memo(ints);',
  ],
  inside: [false, 'const work = (input) => memo(grid)(input).height;'],
  wrapped: [true, "import { once } from 'npm'; const work = once(() => 1);"],
  table: [false, "import { square as work } from 'npm';"],
};

test("work that the player's code or a memo keeps is found, and a library's table is none", async () => {
  write(
    'node_modules/npm/index.js',
    `let squares;
     exports.square = (input) => (squares ??= Array.from({ length: 9 }, (_, n) => n * n))[input[0]];
     exports.once = (make, kept) => () => (kept ??= make());`,
  );
  for (const [name, [, source]] of Object.entries(KEEPING)) {
    // Each call seems to take 3 s, so that one timing is enough.
    addPuzzle(
      name,
      `import { grid, ints, lines, memo } from '@p/kit'; ${source}
       let now = 0; performance.now = () => now;
       export const part1 = (input) => ((now += 3000), work(input));`,
    );
  }
  expect(await json(['bench', ...Object.keys(KEEPING)])).toMatchObject(
    Object.entries(KEEPING).map(([puzzle, [remembers]]) => ({ puzzle, remembers, samples: 1 })),
  );
});

test('a solver runs on its own input alone, and prints for its first call alone', async () => {
  addPuzzle(
    'loud',
    `import { appendFileSync, writeSync } from 'node:fs';
     import { memo } from '@p/kit';
     const size = memo((input) => input.length);
     console.log('loading');
     export const part1 = (input) => (appendFileSync('seen', input + ';'), writeSync(1, 'called\\n'), size(input));`,
  );
  expect((await run('bench loud')).stderr).toBe('loading\ncalled\n');
  expect(new Set(read('seen').split(';'))).toEqual(new Set(['1\n2\n3', '']));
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
  needs('git');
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

  const slow = (ms) =>
    `let now = 0; performance.now = () => now; export const part1 = () => ((now += ${ms}), 1);`;
  addPuzzle('echo', slow(3000));
  commit();
  addPuzzle('echo', slow(4500));
  expect(await json('bench echo --against HEAD')).toMatchObject([
    { ratio: 1.5, verdict: 'slower' },
  ]);
});

test("--profile names the player's line that keeps a library busy", async () => {
  addPuzzle(
    'busy',
    `import { ints } from '@p/kit';
     type Unused = never;
     export function part1(input: string) {
       const few = ints(input).length;
       const many = ints(input.repeat(100_000)).length;
       return few + many;
     }`,
  );
  const [{ file, hottest, lines }] = await json('day busy --profile');
  expect(hottest).toContainEqual(expect.objectContaining({ name: 'ints', source: '@p/kit' }));
  expect(lines[0]).toMatchObject({ source: 'packages/busy/src/index.ts:5', libraries: ['@p/kit'] });
  expect(JSON.parse(read(file)).samples.length).toBeGreaterThan(0);
});
