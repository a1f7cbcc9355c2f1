// These solvers move the clock that times them, so that every figure is the same on any machine.
import { afterAll, beforeEach, expect, test } from 'vitest';
import { createWorkspace, ENDLESS } from './support/in-process.ts';

const { addPuzzle, calls, commit, json, run, standIns, write } = createWorkspace();
let now = 0;
performance.now = () => now;
globalThis.spend = (ms) => ((now += ms), 1);
afterAll(() => void delete performance.now);
beforeEach(() => void (standIns.keepsWork = () => false));

/** `cost` is in milliseconds, and may use the number of earlier `calls`. */
const costing = (cost) => `let calls = -1;
  export const part1 = (input) => (calls++, spend(${cost}));
  export const variants = { plain: { part1: (input) => spend(50) } };`;

test('gives cold and warm figures', async () => {
  addPuzzle('warming', costing('calls === 0 ? 40 : calls % 10 === 0 ? 3 : 2'));
  const [entry] = await json('bench warming');
  expect(entry).toMatchObject({ variant: 'default', coldMs: 40, medianMs: 2, p99Ms: 3 });
  // One call in ten is 1 ms longer, which is a deviation of 0.3 about a mean of 2.1.
  expect(entry.marginPercent).toBeCloseTo((100 * 1.96 * 0.3) / 2.1 / Math.sqrt(entry.samples), 0);
  expect((await run('bench warming --markdown')).stdout).toMatch(
    /^\| puzzle .*\n\| :-.*\n\| warming .* 40.0 ms \| 2.00 ms \|/,
  );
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

test('times a solver that remembers from a fresh state, and compares it like any other', async () => {
  standIns.keepsWork = (_, { variant }) => variant === undefined;
  addPuzzle('memo', costing('calls ? 0.01 : 200'));
  expect((await run('bench memo --variants')).stdout).toMatch(
    /default +200 ms +† 200 ms [^]*plain +50.0 ms +50.0 ms .* 0\.25×[^]*remembers/,
  );
  commit();
  addPuzzle('memo', costing('calls ? 0.01 : 326'));
  expect(await json('bench memo --against HEAD')).toMatchObject([
    { verdict: 'slower', ratio: expect.closeTo(1.63), remembers: true },
  ]);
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

test('exits 1 for a slowdown against a commit', async () => {
  addPuzzle('paced', costing(2));
  commit();
  expect((await run('bench paced --against HEAD')).code).toBe(0);
  addPuzzle('paced', costing(3));
  expect(await run('bench paced --against HEAD')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/1\.50× +slower/),
  });
  expect((await run('bench paced --against --nonsense')).code).toBe(2);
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
