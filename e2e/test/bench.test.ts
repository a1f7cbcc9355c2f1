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
      'export const part1 = () => 1, variants = { slow: { part1() { for (;;); } }, off: { part1: () => 2 } };',
    );
    const { code, stdout } = await run('bench race --part 1 --variants --timeout 2');
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/default .* 1\.00×[^]*slow .*too slow[^]*off .*wrong/),
    ]);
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
});
