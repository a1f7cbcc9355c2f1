import { closeSync, openSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { needs } from '../../apps/runner/test/support/system.ts';
import { isRunning, PATIENTLY } from '../support/command.ts';
import { parentSolver, pidsIn } from '../support/parent.ts';
import { createWorkspace } from '../support/workspace.ts';

const { addPuzzle, json, path, run, start, startOnTerminal, write } = createWorkspace();
const PART_2 = 'export const part2 = () => 2;';

async function results(name, source, flags = '', options) {
  addPuzzle(name, source);
  const { code, stdout, stderr } = await run(`day ${name} --json ${flags}`.trim(), options);
  return { code, stderr, parts: JSON.parse(stdout) };
}

const RUNNING = [
  ['async', 'export const part1 = async () => 6n;'],
  ['symbol', 'class Symbol { n = 6; } export const part1 = () => new Symbol().n;'],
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
  ['npm-file', `import six from 'six/index'; export const part1 = () => six;`],
  ['library-file', `export { part1 } from '@p/split/other';`],
  [
    'deep',
    'const down = (n) => (n === 0 ? 6 : 0 + down(n - 1)); export const part1 = () => down(100_000);',
  ],
];

test('a solver runs, however it is written', async () => {
  write('packages/split/src/other.ts', 'export const part1 = (): number => 6;');
  write('node_modules/six/index.js', "module.exports = require('node:path').sep.length * 6;");
  for (const [name, source] of RUNNING) addPuzzle(name, source);
  expect(await json(['day', ...RUNNING.map(([name]) => name)])).toMatchObject(
    RUNNING.map(([puzzle]) => ({ puzzle, answer: '6', status: 'unchecked' })),
  );
});

const FAILING = [
  ['throws', "\n  throw new Error('boom');", /Error: boom\n.*throws.src.index\.ts:2:9/],
  ['exits', 'process.exit(3);', /process\.exit\(3\)/],
  ['stalls', 'return new Promise(() => {});', /never settles/],
  ['hoards', 'const all = []; for (;;) all.push(new Array(1e5).fill(1.5));', /memory/],
  ['strays', 'return [1][1] * 2;', /is NaN\. Likely causes: (?!.*bigint)/],
  ['rounds', 'return 2 ** 53;', /use a bigint or a string/],
];

test('a part that fails in any way fails alone', async () => {
  for (const [name, body] of FAILING)
    addPuzzle(name, `export function part1() {${body}}\n${PART_2}`);
  const env = { NODE_OPTIONS: '--max-old-space-size=128' };
  const { code, stdout } = await run(['day', '--json', ...FAILING.map(([name]) => name)], { env });
  expect(JSON.parse(stdout)).toMatchObject(
    FAILING.flatMap(([puzzle, , message]) => [
      { puzzle, status: 'error', error: expect.stringMatching(message) },
      { puzzle, answer: '2' },
    ]),
  );
  expect(code).toBe(1);
});

test('an endless loop times out, after what it printed', async () => {
  const source = `export function part1() { console.log('so far'); for (;;); }
    export const part2 = () => { for (;;); };`;
  addPuzzle('loops', source);
  // Only loops get a timeout, since on a busy machine any healthy call might pass one.
  const { code, stdout } = await run('day loops --json --timeout 0.2');
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    [{ status: 'timeout' }, { status: 'timeout' }],
  ]);
  const { child, until } = start('day loops');
  expect(await until('stderr', '\n')).toBe('so far\n');
  child.kill();
});

test('a syntax error is shown in place of the old answer, and other puzzles still run', async () => {
  await results('typo', 'export const part1 = () => 4711;');
  write('packages/typo/src/index.ts', 'export const part1 = () => (;');
  const { code, stdout, stderr } = await run('day typo bricks --part 2 --quiet');
  expect([code, stdout]).toEqual([1, '10\n']);
  expect(stderr).toContain('packages/typo/src/index.ts:1:29: Unexpected ";"');
});

const STATEFUL = [
  ['module', 'let calls = 0; const next = () => ++calls;'],
  ['global', 'const next = () => (globalThis.calls = (globalThis.calls ?? 0) + 1);'],
  ['environment', "const next = () => (process.env.CALLS = (process.env.CALLS ?? '') + 1);"],
  ['package', "import next from 'counter';"],
  [
    'prototype',
    "Object.defineProperty(Array.prototype, 'one', { value: 1 }); const next = () => [].one;",
  ],
  [
    'timer',
    `let calls = 0;
     async function next() {
       if (calls++ === 0) await new Promise((resolve) => setTimeout(resolve, 200));
       setTimeout(() => { throw new Error('late'); }, 100);
       return 1;
     }`,
  ],
];

test('parts share no state', async () => {
  write('packages/package/node_modules/counter/index.js', 'let n = 0; module.exports = () => ++n;');
  for (const [name, source] of STATEFUL)
    addPuzzle(name, `${source}\nexport const part1 = next, part2 = next;`);
  expect(await json(['day', ...STATEFUL.map(([name]) => name)])).toMatchObject(
    STATEFUL.flatMap(([puzzle]) => [1, 2].map((part) => ({ puzzle, part, answer: '1' }))),
  );
});

test('a solver does not get the token', async () => {
  const source =
    'export const part1 = () => String(process.env.AOC_SESSION ?? process.env.INPUTS_KEY);';
  const { parts } = await results('spy', source, '', {
    env: { AOC_SESSION: 'abc123', INPUTS_KEY: 'def456' },
  });
  expect(parts[0].answer).toBe('undefined');
});

test("import.meta is each file's own", async () => {
  write('packages/meta/src/data.txt', 'outer');
  write('packages/meta/src/lib/data.txt', 'inner');
  write(
    'packages/meta/src/lib/h.ts',
    `import { readFileSync } from 'node:fs';
     const { dirname } = import.meta;
     export const part1 = () => readFileSync(new URL('./data.txt', import.meta.url), 'utf8');
     export const inner = readFileSync(dirname + '/data.txt', 'utf8');`,
  );
  const { parts } = await results(
    'meta',
    `import { readFileSync } from 'node:fs';
     import { inner } from './lib/h.ts';
     export { part1 } from './lib/h.ts';
     export const part2 = () => inner + readFileSync(new URL(import.meta.resolve('./data.txt')));`,
  );
  expect(parts.map(({ answer }) => answer)).toEqual(['inner', 'innerouter']);
});

test('a solver is the main thread, and can start workers from its sources', async () => {
  write(
    'packages/threads/src/helper.ts',
    `import { ints } from '@p/io';
     import { isMainThread, parentPort, workerData } from 'node:worker_threads';
     const count: number = ints(workerData).length;
     parentPort.postMessage(count + ' ' + isMainThread);`,
  );
  const { parts } = await results(
    'threads',
    `import { once } from 'node:events';
     import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
     if (!isMainThread) parentPort.postMessage(workerData.length);
     else parentPort?.postMessage({ done: true });
     const ask = async (url, workerData) => (await once(new Worker(url, { workerData }), 'message'))[0];
     export const part1 = (input) => ask(new URL(import.meta.url), input);
     export const part2 = (input) => ask(new URL('./helper.ts', import.meta.url), input);`,
  );
  expect(parts.map(({ answer }) => answer)).toEqual(['5', '3 false']);
});

test.each(["throw new Error('oops')", 'process.exit(1)'])(
  '"no solution" stands after an explain that does %s',
  async (body) => {
    const source = `export const part1 = () => null, explain = () => { ${body}; };`;
    expect(await results('mute', source)).toMatchObject({
      code: 0,
      parts: [
        {
          status: 'unchecked',
          answer: null,
          explanation: expect.stringContaining('explain failed'),
        },
      ],
    });
  },
);

describe('no process outlives', () => {
  addPuzzle('parent', parentSolver());

  async function expectAllToEnd(printed, stop) {
    const pids = pidsIn(await printed);
    expect(pids.map(isRunning)).toEqual([true, true]);
    stop();
    await expect.poll(() => pids.map(isRunning), PATIENTLY).toEqual([false, false]);
  }

  test.each(['SIGINT', 'SIGKILL'])('a runner that gets %s', async (signal) => {
    needs('signals');
    const { child, until } = start('day parent');
    await expectAllToEnd(until('stderr', ';'), () => child.kill(signal));
  });

  test('a Ctrl-C on a terminal', async () => {
    const { child, until } = startOnTerminal('day parent');
    await expectAllToEnd(until('stdout', /ids.*;/), () => child.stdin.write('\x03'));
  });

  test('a timeout', async () => {
    // The timeout comes when the test says so, however slow the machine is.
    write(
      'timer.cjs',
      `const real = setTimeout;
       globalThis.setTimeout = (run, ms, ...rest) =>
         ms === 77_000 ? void process.stdin.once('data', run) : real(run, ms, ...rest);`,
    );
    const env = { NODE_OPTIONS: '--require ./timer.cjs' };
    const { child, until } = start('day parent --timeout 77', { env, typing: true });
    await expectAllToEnd(until('stderr', ';'), () => child.stdin.end('now'));
  });
});

test('an import that a library lacks is an error that names both', async () => {
  const { parts } = await results(
    'lack',
    "import { nope } from '@p/kit'; export const part1 = nope;",
  );
  expect(parts[0].error).toMatch(/'@p\/kit'.*'nope'/);
});

test.each([
  ['/dev/stdin', (file) => [file, 'pipe', 'pipe']],
  ['/dev/fd/3', (file) => ['ignore', 'pipe', 'pipe', file]],
])('--input %s solves the file that is open there', async (name, stdioWith) => {
  needs('paths for open files');
  addPuzzle('size', 'export const part1 = (input) => input.length;');
  const file = openSync(path('inputs/size/example.txt'));
  const { stdout } = await run(`day size --quiet --input ${name}`, { stdio: stdioWith(file) });
  closeSync(file);
  expect(stdout).toBe('5\n');
});

test.each(['18.20.0', '21.7.3', '22.11.0'])('Node %s is told which versions can', async (value) => {
  write('old.cjs', `Object.defineProperty(process.versions, 'node', { value: '${value}' });`);
  expect(await run('day', { env: { NODE_OPTIONS: '--require ./old.cjs' } })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: .*20\.19.*22\.13.*24.*\n$/),
  });
});
