import { expect, test, vi } from 'vitest';
import { createWorkspace, isRunning, PATIENTLY } from '../support/workspace.ts';

const { addPuzzle, run, start, write } = createWorkspace();
const PART_2 = 'export const part2 = () => 2;';

async function results(name, source, flags = '', options) {
  addPuzzle(name, source);
  const { code, stdout, stderr } = await run(`day ${name} --json ${flags}`.trim(), options);
  return { code, stderr, parts: JSON.parse(stdout) };
}

test.each([
  ['async', 'export const part1 = async () => 6n;'],
  ['top-level-await', 'const six = await Promise.resolve(6); export const part1 = () => six;'],
  [
    'builtin',
    `import { randomInt } from 'node:crypto'; export const part1 = () => randomInt(6, 7);`,
  ],
  ['npm', `import six from 'six'; export const part1 = () => six;`],
  ['split', `export { part1 } from './other.ts';`],
  [
    'library',
    `import { ints } from '@p/io'; export const part1 = (text) => ints(text).length * 2;`,
  ],
  [
    'deep',
    'const down = (n) => (n === 0 ? 6 : 0 + down(n - 1)); export const part1 = () => down(100_000);',
  ],
])('a solver runs: %s', async (name, source) => {
  write('packages/split/src/other.ts', 'export const part1 = (): number => 6;');
  write(
    'packages/npm/node_modules/six/index.js',
    "module.exports = require('node:path').sep.length * 6;",
  );
  const { code, parts } = await results(name, source);
  expect(parts).toMatchObject([
    { answer: '6', status: 'unchecked' },
    { answer: null, status: 'unsolved' },
  ]);
  expect(code).toBe(0);
});

test.each([
  ['throws', "\n  throw new Error('boom');", /Error: boom\n.*throws.src.index\.ts:2:9/],
  ['exits', 'process.exit(3);', /process\.exit\(3\)/],
  ['stalls', 'return new Promise(() => {});', /never settles/],
  ['hoards', 'const all = []; for (;;) all.push(new Array(1e5).fill(1.5));', /memory/],
  ['rounds', 'return 2 ** 53;', /use a bigint or a string/],
])('a part that %s fails alone', async (name, body, message) => {
  const env = { NODE_OPTIONS: '--max-old-space-size=128' };
  const { code, parts } = await results(name, `export function part1() {${body}}\n${PART_2}`, '', {
    env,
  });
  expect(parts).toMatchObject([
    { status: 'error', error: expect.stringMatching(message) },
    { answer: '2' },
  ]);
  expect(code).toBe(1);
});

test('an endless loop times out, after what it printed', async () => {
  const source = `export function part1() { console.log('so far'); for (;;); }\n${PART_2}`;
  const { code, parts, stderr } = await results('loops', source, '--timeout 2');
  expect(parts).toMatchObject([{ status: 'timeout' }, { answer: '2' }]);
  expect([code, stderr.split('\n')[0]]).toEqual([1, 'so far']);
});

test('a syntax error is shown in place of the old answer, and other puzzles still run', async () => {
  await results('typo', 'export const part1 = () => 4711;');
  write('packages/typo/src/index.ts', 'export const part1 = () => (;');
  const { code, stdout, stderr } = await run('day typo bricks --part 2 --quiet');
  expect([code, stdout]).toEqual([1, '10\n']);
  expect(stderr).toContain('packages/typo/src/index.ts:1:29: Unexpected ";"');
});

test('each part starts with fresh module state, and without the token', async () => {
  const source =
    'let calls = 0; export const part1 = () => `${++calls} ${process.env.AOC_SESSION}`, part2 = part1;';
  const { parts } = await results('state', source, '', { env: { AOC_SESSION: 'abc123' } });
  expect(parts.map(({ answer }) => answer)).toEqual(['1 undefined', '1 undefined']);
});

test.each(['SIGINT', 'SIGKILL'])('no process outlives a runner that gets %s', async (signal) => {
  addPuzzle(
    'parent',
    `import { spawn } from 'node:child_process';
     export function part1() { console.log(process.pid, spawn('sleep', ['100']).pid + ';'); for (;;); }`,
  );
  const { child, output } = start('day parent');
  await vi.waitUntil(() => output.stderr.includes(';'), PATIENTLY);
  const pids = output.stderr.match(/\d+/g);
  expect(pids.map(isRunning)).toEqual([true, true]);
  child.kill(signal);
  await expect.poll(() => pids.map(isRunning), PATIENTLY).toEqual([false, false]);
});

test('a closed pipe is quiet', async () => {
  const { child, done } = start('gen springs --size 100000');
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await done).toMatchObject({ code: 0, stderr: '' });
});
