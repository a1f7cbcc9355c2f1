import { expect, test } from 'vitest';
import { createWorkspace } from './support/in-process.ts';

const { addPuzzle, json, read, remove, run, standIns, write } = createWorkspace();
standIns.timeCalls = () => [{ ms: 1 }];
const answers = async (words) => (await json(words)).map(({ answer }) => answer);
const tested = async (name) => (await run('test', { cwd: `packages/${name}` })).code;

addPuzzle('quest', 'export const part1 = (text) => text, part2 = part1, part3 = part1;', {
  example: 'a',
});
write('inputs/quest/example.part3.txt', 'c');
write('inputs/quest/input.txt', 'one');
write('inputs/quest/input.part2.txt', 'two');
write('inputs/quest/input.part3.txt', 'three');

test('each of three parts reads its own input, where it has one', async () => {
  expect(await answers('day quest')).toEqual(['one', 'two', 'three']);
  expect(await answers('day quest --example')).toEqual(['a', 'a', 'c']);
  expect(await json('day quest --part 3')).toMatchObject([
    { input: 'inputs/quest/input.part3.txt' },
  ]);
  expect(await json('bench quest --part 3')).toMatchObject([{ part: 3 }]);
});

test('the third answer is recorded and tested', async () => {
  await run('day quest --record');
  expect(JSON.parse(read('inputs/quest/input.answers.json'))).toEqual({
    part1: 'one',
    part2: 'two',
    part3: 'three',
  });
  expect(await tested('quest')).toBe(0);
  write('inputs/quest/input.part3.txt', 'another');
  expect(await tested('quest')).toBe(1);
});

test('only a day of Advent of Code is told that part 2 is not solved', async () => {
  const source = 'export const part1 = (text) => text.length;';
  addPuzzle('single', source);
  addPuzzle('2020-01', source);
  expect(await json('day single')).toMatchObject([{ part: 1 }]);
  expect(await json('day 2020-01')).toMatchObject([{ part: 1 }, { status: 'unsolved' }]);
});

test('a part with no argument runs, and is tested, without an input', async () => {
  addPuzzle('euler', 'export const part1 = () => 233168;');
  remove('inputs/euler');
  expect(await answers('day euler')).toEqual(['233168']);
  expect(await json('bench euler')).toMatchObject([{ part: 1, medianMs: expect.any(Number) }]);
  await run('day euler --record');
  expect(await json('day euler')).toMatchObject([{ status: 'correct' }]);
  expect(await tested('euler')).toBe(0);
  write('packages/euler/src/index.ts', 'export const part1 = () => 1;');
  expect(await tested('euler')).toBe(1);
});
