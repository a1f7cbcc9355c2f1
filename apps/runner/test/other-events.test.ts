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

test.each([
  ['function /* (text) */ part1(/* none */) { return 1; }', 1],
  ['const part1 = { async part1() { return 1; } }.part1', 1],
  ["const part1 = () => 'arguments'.length", 9],
  ['const part1 = (text = 2) => text.length', undefined],
  ['const part1 = (...all) => all[0].length', undefined],
  ['function part1() { return arguments[0].length; }', undefined],
  ['const part1 = ((text = 2) => text.length).bind(null)', undefined],
])('without an input, %s gives %s', async (source, answer) => {
  addPuzzle('2020-02', `export ${source}`, { example: '' });
  expect(await json('day 2020-02 --part 1')).toMatchObject([
    answer ? { answer: String(answer) } : { status: 'skipped' },
  ]);
});

test('a third part counts however it is exported', async () => {
  addPuzzle('2020-03', 'const one = (text) => 1; export { one as part1, one as "p\\x61rt3" };');
  expect((await json('day 2020-03')).map(({ part }) => part)).toEqual([1, 2, 3]);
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
