import { describe, expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';

const { addPuzzle, commit, git, read, run, write } = createWorkspace();
const json = async (words) => JSON.parse((await run(`${words} --json`)).stdout);

describe('bench', () => {
  test('gives cold and warm figures', async () => {
    const figures = Object.fromEntries(
      ['coldMs', 'medianMs', 'p99Ms', 'marginPercent', 'samples'].map((name) => [
        name,
        expect.any(Number),
      ]),
    );
    expect(await json('bench bricks --part 2')).toMatchObject([
      { puzzle: 'bricks', part: 2, variant: 'default', ...figures },
    ]);
    expect((await run('bench bricks --part 2 --markdown')).stdout).toMatch(/^\| puzzle .*\n\| :-/);
  });

  test('fails on an answer that is wrong or changes', async () => {
    addPuzzle('shaky', 'let calls = 0; export const part1 = () => calls++, part2 = () => 1;');
    write('inputs/shaky/example.answers.json', '{ "part2": "2" }');
    expect(await run('bench shaky')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/changed between calls[^]*wrong answer/),
    });
  });

  test('stops a variant that is too slow, and fails one that is wrong', async () => {
    addPuzzle(
      'race',
      'export const part1 = () => 1, variants = { slow: { part1: () => new Promise((done) => setTimeout(done, 1e9)) }, off: { part1: () => 2 } };',
    );
    // Without --timeout, the default implementation has no limit to pass on a busy machine.
    const { code, stdout } = await run('bench race --part 1 --variants');
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/default .* 1\.00×[^]*slow .*too slow[^]*off .*wrong/),
    ]);
  });

  // These solvers move the worker's clock, so that the times are the same on any machine.
  const clocked = (cost) => `let now = 0, calls = 0;
    performance.now = () => (now += 0.01);
    export const part1 = () => ((now += ${cost}), 1);
    export const variants = { plain: { part1: () => ((now += 50), 1) } };`;

  test('times a solver that remembers from a fresh state, and compares it like any other', async () => {
    addPuzzle('memo', clocked('calls++ ? 0 : 200'));
    expect((await run('bench memo --part 1 --variants')).stdout).toMatch(
      /default +200 ms +† 200 ms [^]*plain +50.0 ms +50.0 ms .* 0\.25×[^]*remembers/,
    );
    commit();
    addPuzzle('memo', clocked('calls++ ? 0 : 326'));
    expect(await json('bench memo --part 1 --against HEAD')).toMatchObject([
      { verdict: 'slower', ratio: expect.closeTo(1.63), remembers: true },
    ]);
  });

  test.each([
    ["the kit's memo", true, "import { memo } from '@p/kit'; const work = memo((n) => n + 1);"],
    [
      'a cached call of a built-in',
      true,
      'let all; const work = () => (all ??= [2, 1].sort())[0];',
    ],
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
    commit();
    addPuzzle('table', table(202));
    expect(await json('bench table --part 1 --against HEAD')).toMatchObject([
      { loadMs: 302, baseLoadMs: 150, ratio: 2, verdict: 'slower' },
    ]);
  });

  test('fails when a commit gives another answer, unless the puzzle takes both', async () => {
    addPuzzle('cheat', clocked(2));
    commit();
    const cheat = clocked(2).replace('), 1);', '), 0);');
    addPuzzle('cheat', cheat);
    expect(await run('bench cheat --part 1 --against HEAD')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('the answers differ: "1" at the commit, and "0" now'),
    });
    addPuzzle('cheat', `${cheat}\nexport const equivalent = () => true;`);
    expect((await run('bench cheat --part 1 --against HEAD')).code).toBe(0);
  });

  test('exits 1 for a slowdown against a commit', async () => {
    addPuzzle('paced', clocked(2));
    commit();
    expect((await run('bench paced --part 1 --against HEAD')).code).toBe(0);
    addPuzzle('paced', clocked(3));
    expect(await run('bench paced --part 1 --against HEAD')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/1\.50× +slower/),
    });
  });

  test('measures growth on inputs of doubling size', async () => {
    const [{ points, exponent }] = await json('bench kendoku --growth --part 2');
    expect([points.map(({ size }) => size), exponent]).toEqual([[3, 6, 12], expect.any(Number)]);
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

    commit();
    expect(await json('bench bricks --part 2 --against HEAD')).toMatchObject([
      { ratio: expect.any(Number) },
    ]);
    expect((await run('bench bricks --against --nonsense')).code).toBe(2);
  });
});

describe('--cross-check', () => {
  const source = `import { ints, lines } from '@p/io';
    function parse(input) {
      const [header, ...rest] = lines(input);
      if (header !== 'numbers') throw new Error('no header');
      return ints(rest.join());
    }
    export const part1 = (input) => new Set(parse(input)).size;
    export const variants = { plain: { part1: (input) => parse(input).length } };`;

  test('shrinks a disagreement to the lines that cause it and still parse', async () => {
    addPuzzle('distinct', source, {
      example: `numbers\n17\n${[...Array(40).keys()].join('\n')}\n`,
    });
    const { code, stdout } = await run('day distinct --cross-check');
    expect([code, stdout]).toEqual([
      1,
      expect.stringContaining('3 of 42 lines:\nnumbers\n17\n17\n\n  default: 1\n  plain: 2'),
    ]);
  });

  test('gives its findings as JSON, or as a word', async () => {
    addPuzzle('distinct', source, { example: 'numbers\n1\n2\n1\n' });
    expect(await json('day distinct --cross-check')).toMatchObject([
      { status: 'disagree', disagreement: { lines: ['numbers', '1', '1'], lineCount: 4 } },
    ]);
    expect((await run('day distinct --cross-check --quiet')).stdout).toBe('disagree\n');
  });

  test('takes two valid kendoku grids for agreement', async () => {
    const stdin = `4\n40+ ${Array.from({ length: 16 }, (_, cell) => cell + 1)}`;
    const grids = [
      await run('day kendoku --input - --quiet', { stdin }),
      await run('day kendoku --input - --quiet --variant backtrack', { stdin }),
    ];
    expect(grids[0].stdout).not.toBe(grids[1].stdout);
    expect((await run('day kendoku --input - --cross-check', { stdin })).code).toBe(0);
  });
});

test('--profile writes a profile that points into the sources', async () => {
  expect((await run('day springs --part 2 --profile')).stdout).toMatch(
    /% +\w+ +packages\/springs\/src\/\w+\.ts:\d+/,
  );
  expect(JSON.parse(read('springs-part2.cpuprofile')).samples.length).toBeGreaterThan(0);
  const [{ file, hottest }] = await json('day bricks --part 2 --profile');
  expect([file, hottest[0].percent > 0]).toEqual(['bricks-part2.cpuprofile', true]);
  expect((await run('day bricks --part 2 --profile --quiet')).stdout).toBe(`${file}\n`);
});
