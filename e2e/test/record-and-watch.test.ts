import { renameSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createWorkspace, isRunning, PATIENTLY } from '../support/workspace.ts';

const { addPuzzle, exists, path, read, run, start, write } = createWorkspace();
const COUNT = `import { lines } from '@p/io';
  export const options = { times: { default: 1, help: '' } };
  export const part1 = (input, { times }) => lines(input).length * times;`;
const recorded = (name) => JSON.parse(read(`inputs/${name}/example.answers.json`));

test('answers are recorded, and replaced only by force', async () => {
  addPuzzle('count', COUNT);
  expect((await run('day count --record')).code).toBe(0);
  expect(recorded('count')).toEqual({ part1: '3' });

  write('inputs/count/example.txt', 'a\n');
  expect(await run('day count')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/expected: 3\n +actual: +1/),
  });
  for (const flags of ['', ' --part 1 --expect 9', ' --times 2']) {
    expect((await run(`day count --record${flags}`)).code).toBe(1);
    expect(recorded('count')).toEqual({ part1: '3' });
  }
  expect((await run('day count --record --force')).stderr).toContain(
    'Replaced the earlier answer for part 1: 3',
  );
  expect(recorded('count')).toEqual({ part1: '1' });
});

test("an expected answer is the example's, and needs no working code", async () => {
  addPuzzle('early', 'not code');
  write('inputs/early/input.txt', 'mine');
  await run('day early --record --part 2 --expect 42');
  expect(recorded('early')).toEqual({ part2: '42' });
  expect(exists('inputs/early/input.answers.json')).toBe(false);
});

test('options are recorded with the answers', async () => {
  addPuzzle('scaled', COUNT);
  await run('day scaled --record --times 2');
  expect(recorded('scaled')).toEqual({ part1: '6', options: { times: 2 } });
  expect((await run('day scaled')).stdout).toContain('✓ correct');
});

test('watch follows sources and inputs through loops and syntax errors', async () => {
  const entry = 'packages/live/src/index.ts';
  addPuzzle('live', COUNT);
  write('inputs/live/example.answers.json', '{ "part1": "3" }');
  write('inputs/live/input.txt', 'a\nb\n');
  const { child, output, done } = start('day live --watch --quiet');

  async function after(change, marker = 'Waiting') {
    Object.assign(output, { stdout: '', stderr: '' });
    change();
    await vi.waitUntil(() => output.stderr.includes(marker), PATIENTLY);
    return output;
  }
  const answersAfter = async (change, expected) => {
    await after(change);
    await expect.poll(() => output.stdout.slice(-expected.length), PATIENTLY).toBe(expected);
  };

  await answersAfter(() => {}, '3\n2\n');
  await answersAfter(() => write('inputs/live/input.txt', 'a\n'), '3\n1\n');
  await answersAfter(
    () => write('packages/io/src/index.ts', 'export const lines = () => [1, 2, 3];'),
    '3\n3\n',
  );

  const loop = 'export function part1() { console.log(`pid ${process.pid};`); for (;;); }';
  const [, pid] = /pid (\d+)/.exec((await after(() => write(entry, loop), ';')).stderr);
  const broken = await after(() => write(entry, 'export const part1 = ('), `${entry}:1:`);
  expect(broken.stdout).toBe('');
  await expect.poll(() => isRunning(pid), PATIENTLY).toBe(false);

  await after(() => write(entry, "export { part1 } from './deep/later.ts';"), 'Could not resolve');
  await answersAfter(
    () => write('packages/live/src/deep/later.ts', 'export const part1 = () => 7;'),
    '7\n',
  );
  write(`${entry}~`, 'export const part1 = (input) => (input.length > 2 ? 3 : 8);');
  await answersAfter(() => renameSync(path(`${entry}~`), path(entry)), '3\n8\n');
  child.kill('SIGINT');
  expect((await done).code).toBe(130);
});

test('watch leaves alone what a solver writes', async () => {
  addPuzzle(
    'writer',
    `import { writeFileSync } from 'node:fs';
     import { value } from './value.ts';
     export function part1() {
       for (const file of ['src/out.txt', 'src/out.json', 'out.js', '../../inputs/writer/out.txt']) {
         writeFileSync('packages/writer/' + file, String(Math.random()));
       }
       return new Promise((resolve) => setTimeout(resolve, 300, value));
     }`,
  );
  write('packages/writer/src/value.ts', 'export const value = 1;');
  const { child, output } = start('day writer --watch --quiet --part 1');
  await expect.poll(() => output.stdout, PATIENTLY).toBe('1\n');
  write('packages/writer/src/value.ts', 'export const value = 2;');
  await expect.poll(() => output.stdout, PATIENTLY).toBe('1\n2\n');
  child.kill();
});

test('answers that are recorded at once are all kept', async () => {
  // Each process dawdles between reading the file and replacing it.
  write(
    'together.cjs',
    `const fs = require('node:fs'), { renameSync } = fs;
     fs.renameSync = (...args) => {
       Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
       renameSync(...args);
     };`,
  );
  addPuzzle('both', COUNT);
  const env = { NODE_OPTIONS: '--require ./together.cjs' };
  await Promise.all(
    [1, 2].map((part) => run(`day both --record --part ${part} --expect ${part}`, { env })),
  );
  expect(recorded('both')).toEqual({ part1: '1', part2: '2' });
});
