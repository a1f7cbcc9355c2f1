import { mkdirSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { updateRecorded } from '../src/answers/writer.ts';
import { createWorkspace } from './support/in-process.ts';

const { addPuzzle, exists, path, read, remove, run, write } = createWorkspace();
const COUNT = `export const options = { times: { default: 1, help: '' } };
  export const part1 = (input, { times }) => input.split('\\n').length * times;`;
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

test('nothing is recorded for an input that is saved while the solver runs', async () => {
  const file = JSON.stringify(path('inputs/swapped/example.txt'));
  addPuzzle(
    'swapped',
    `import fs from 'node:fs'; export const part1 = () => (fs.writeFileSync(${file}, 'other'), 1);`,
  );
  expect((await run('day swapped --record')).stderr).toContain('example.txt has changed');
  expect(exists('inputs/swapped/example.answers.json')).toBe(false);
});

test("answers wait for another's lock, and keep what it has written", async () => {
  const file = 'inputs/locked/other.answers.json';
  mkdirSync(path(`${file}.lock`), { recursive: true });
  const recording = updateRecorded(path('inputs/locked/other.txt'), (before) => ({
    ...before,
    part2: '2',
  }));
  await setImmediate();
  write(file, '{ "part1": "1" }');
  remove(`${file}.lock`);
  await recording;
  expect(JSON.parse(read(file))).toEqual({ part1: '1', part2: '2' });
});
