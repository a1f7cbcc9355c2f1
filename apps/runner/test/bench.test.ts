// These solvers move the clock that times them, so that every figure is the same on any machine.
import { beforeEach, describe, expect, test } from 'vitest';
import { measured } from '../src/bench/measure.ts';
import { tasks } from '../src/sandbox/worker/tasks.ts';
import { createWorkspace, ENDLESS } from './support/in-process.ts';
import { useSpentTime } from './support/spent-time.ts';

const { addPuzzle, calls, commit, json, run, standIns, write } = createWorkspace();
useSpentTime();
beforeEach(() => {
  standIns.keepsWork = () => false;
  standIns.solve = tasks.solve;
});

/** `cost` is in milliseconds, and may use the number of earlier `calls`. */
const costing = (cost) => `let calls = -1;
  export const part1 = (input) => (calls++, spend(${cost}));
  export const variants = { plain: { part1: (input) => spend(50) } };`;

test('gives cold and warm figures', async () => {
  addPuzzle('warming', costing('calls === 0 ? 40 : calls % 9 === 0 ? 3 : 2'));
  const [entry] = await json('bench warming');
  expect(entry).toMatchObject({ variant: 'default', coldMs: 40, medianMs: 2, p99Ms: 3 });
  // One call in nine is 1 ms longer, which is a deviation of 0.32 about a mean of 2.1.
  expect(entry.marginPercent).toBeCloseTo((100 * 2 * 0.32) / 2.1 / Math.sqrt(entry.samples), 0);
  expect((await run('bench warming --markdown')).stdout).toMatch(
    /^\| puzzle .*\n\| :-.*\n\| warming .* 40.0 ms \| +2.00 ms \|/,
  );
});

test("the margin of only two timings is as wide as Student's t makes it", () => {
  // Their standard error is 1% of their mean.
  const { marginPercent } = measured({ status: 'correct', ms: 990 }, [{ ms: 990 }, { ms: 1010 }]);
  expect(marginPercent).toBeCloseTo(12.7, 1);
});

describe('goes on until the times have settled', () => {
  const turns = () => calls.filter(({ task }) => task === 'timeCalls').length;

  test.each([
    ['at once', '1', 1, 3],
    ['after a slow start', 'calls < 30 ? 1.5 : calls < 55 ? 1.2 : 1', 1, 4],
    ['after a steady but uneven start', 'calls < 100 && calls % 4 ? 1.5 : 1', 1, 6],
    ['never', '1 + calls / 100', expect.any(Number), expect.toSatisfy((n) => n > 6)],
    ['for a slow solver', '900', 900, 3],
    ['for a very slow one', '3000', 3000, 1],
  ])('%s', async (_, cost, medianMs, count) => {
    addPuzzle('settling', costing(cost));
    expect([await json('bench settling'), turns()]).toMatchObject([[{ medianMs }], count]);
  });
});

test('says which call has thrown', async () => {
  addPuzzle('tiring', costing('calls < 3 ? 1 : calls.no.such'));
  expect((await run('bench tiring')).stderr).toMatch(/call 4 failed[^]*TypeError/);
});

test('takes one variant', async () => {
  addPuzzle('two', costing(2));
  expect(await json('bench two --variant plain')).toMatchObject([
    { variant: 'plain', medianMs: 50 },
  ]);
});

test('fails on an answer that is wrong or changes', async () => {
  addPuzzle('shaky', 'let calls = 0; export const part1 = () => calls++, part2 = () => 1;');
  write('inputs/shaky/example.answers.json', '{ "part2": "2" }');
  expect(await run('bench shaky')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/changed between calls[^]*wrong answer/),
  });
});

test('stops a variant after 10 s, and fails one that is wrong', async () => {
  addPuzzle(
    'race',
    `export const part1 = () => spend(1), variants = { slow: { part1: ${ENDLESS} }, off: { part1: () => 2 } };`,
  );
  expect(await run('bench race --variants')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/default .* 1\.00×[^]*slow .*too slow[^]*off .*wrong/),
  });
  expect(calls).toContainEqual({ puzzle: 'race', task: 'solve', variant: 'slow', timeout: 10 });
});

/** Each start of the solver takes the next of these times, and its later calls `warm`. */
function startingWith(times, warm = 1) {
  globalThis.starts = times;
  return costing(`calls === 0 ? starts.shift() : ${warm}`);
}

test.each([
  ['is the quickest of three starts', [30, 20, 25, 1], 20],
  ['takes fewer starts of a slow part', [1500, 1400, 1], 1400],
])('cold %s', async (_, times, coldMs) => {
  addPuzzle('starting', startingWith(times));
  expect(await json('bench starting')).toMatchObject([{ coldMs, medianMs: 1 }]);
});

test('a part that keeps work has no warm time, and is compared by cold alone', async () => {
  standIns.keepsWork = (_, { variant }) => !variant;
  addPuzzle('memo', costing('calls ? 0.01 : 200'));
  expect((await run('bench memo --variants')).stdout).toMatch(
    /default +200 ms +† 200 ms [^]*plain +50.0 ms +50.0 ms .* 0\.25×[^]*no warm time/,
  );
  commit();
  addPuzzle('memo', costing('calls ? 0.01 : 326'));
  expect(await json('bench memo --against HEAD')).toMatchObject([
    { verdict: 'slower', ratio: expect.closeTo(1.63), remembers: true },
  ]);
});

test.each([
  ['--slowest', /^default[^]*^plain/m],
  ['--slowest --warm', /^plain[^]*^default/m],
])('--variants %s sorts the variants', async (flags, order) => {
  addPuzzle('sorted', costing('calls ? 1 : 200'));
  expect((await run(`bench sorted --variants ${flags}`)).stdout).toMatch(order);
});

test('fails when a commit gives another answer, unless the puzzle takes both', async () => {
  addPuzzle('cheat', costing(2));
  commit();
  const cheat = 'export const part1 = () => spend(2) - 1;';
  addPuzzle('cheat', cheat);
  expect(await run('bench cheat --against HEAD')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('the answers differ: "1" at the commit, and "0" now'),
  });
  addPuzzle('cheat', `${cheat}\nexport const equivalent = () => true;`);
  expect((await run('bench cheat --against HEAD')).code).toBe(0);
});

test.each([
  // The cold and the warm time, where both were 20.
  [21, 21, 'same', 0, /cold .* 1.05× same\n.*warm .* 1.05× same/],
  [30, 20, 'slower', 1, /cold .* 1.50× slower\n.*warm .* 1.00× same/],
  [20, 30, 'slower', 1, /cold .* 1.00× same\n.*warm .* 1.50× slower/],
  [
    10,
    40,
    'mixed',
    0,
    /total, cold +20.0 ms at the commit, 10.0 ms now: 2.00× faster\n.*2.00× slower/,
  ],
  [20, 0.005, 'faster', 0, /warm .* 4,000× faster/],
])('against a commit, %d cold and %d warm is %s', async (cold, warm, verdict, code, shown) => {
  addPuzzle('paced', costing(20));
  commit();
  addPuzzle('paced', costing(`calls ? ${warm} : ${cold}`));
  expect(await json('bench paced --against HEAD')).toMatchObject([{ verdict }]);
  expect(await run('bench paced --against HEAD')).toMatchObject({
    code,
    stdout: expect.stringMatching(shown),
  });
});

test('an obvious improvement takes one call of each version', async () => {
  addPuzzle('leap', costing(9000));
  commit();
  addPuzzle('leap', costing(2));
  expect(await json('bench leap --against HEAD')).toMatchObject([{ verdict: 'faster' }]);
  expect(calls.map(({ task }) => task)).toEqual(['describe', 'solve', 'solve']);
  expect((await run('bench leap --against --nonsense')).code).toBe(2);
});

test.each([
  [150, 302, 'slower'],
  [150, 160, 'same'],
  [0.99, 1.01, 'same'],
])('loading for %d ms and then for %d is %s, when cold', async (before, after, coldVerdict) => {
  standIns.solve = async (puzzle, request) => ({
    ...(await tasks.solve(puzzle, request)),
    loadMs: puzzle.loading,
  });
  addPuzzle('table', `${costing(2)} export const loading = ${before};`);
  commit();
  addPuzzle('table', `${costing(2)} export const loading = ${after};`);
  expect(await json('bench table --against HEAD')).toMatchObject([
    { loadMs: after, coldVerdict, warmVerdict: 'same' },
  ]);
});

test.each([
  ['README.md', 'unchanged'],
  ['packages/other/src/index.ts', 'unchanged'],
  ['packages/unused/src/index.ts', 'unchanged'],
  ['inputs/still/example.txt', 'unchanged'],
  ['packages/still/src/data.txt', 'same'],
  ['packages/used/src/more.ts', 'same'],
  ['common/a.ts', 'same'],
  ['tsconfig.json', 'same'],
  ['vendor/runner.tgz', 'unchanged'],
])('after a change of %s, a day is %s', async (file, verdict) => {
  const neverCalled = "const imports = () => [import('@p/used'), import('../../../common/a.ts')];";
  addPuzzle('still', neverCalled + costing(10));
  addPuzzle('other', '');
  for (const name of ['used', 'unused']) write(`packages/${name}/package.json`, '{}');
  for (const one of ['packages/used/src/index.ts', 'common/a.ts', file]) write(one, '{}');
  commit();
  write(file, '{ }');
  expect(await json('bench still --against HEAD')).toMatchObject([
    { verdict, medianMs: 10, ratio: 1 },
  ]);
});

test('a day with a computed import may have changed with any other', async () => {
  addPuzzle('open', `const load = (name) => import(name); ${costing(10)}`);
  commit();
  addPuzzle('other', '// changed');
  expect(await json('bench open --against HEAD')).toMatchObject([{ verdict: 'same' }]);
});

test('measures growth on inputs of doubling size', async () => {
  addPuzzle(
    'square',
    `export const part1 = (input) => spend(input.length ** 2), growthSizes = { from: 3, to: 12 };
     export const generate = ({ size }) => 'x'.repeat(size);`,
  );
  const [{ points, exponent }] = await json('bench square --growth');
  expect(points.map(({ size, ms }) => [size, Math.round(ms)])).toEqual([
    [3, 9],
    [6, 36],
    [12, 144],
  ]);
  expect(exponent).toBeCloseTo(2);
});
