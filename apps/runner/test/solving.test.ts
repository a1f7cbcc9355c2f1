import { expect, test } from 'vitest';
import { createWorkspace } from './support/in-process.ts';

const { addPuzzle, json, remove, run, write } = createWorkspace();

test.each(['', '\n', '\r\n', '\n\n'])('the ending %j is removed, and nothing else', async (end) => {
  addPuzzle('echo', 'export const part1 = JSON.stringify;', { example: `\n a\n\nb \t${end}` });
  expect(JSON.parse((await run('day echo --quiet')).stdout)).toBe('\n a\n\nb \t');
});

test('a puzzle without options gets no second argument', async () => {
  addPuzzle('plain', 'export const part1 = (input, width = 101) => width;');
  expect(await json('day plain')).toMatchObject([{ answer: '101' }]);
});

test("a part that returns nothing has failed only where the real input's answer is recorded", async () => {
  addPuzzle('mute', 'export function part1(input) {}');
  write('inputs/mute/example.answers.json', '{ "part1": "6" }');
  expect((await run('day mute')).code).toBe(0);
  write('inputs/mute/input.txt', 'mine');
  write('inputs/mute/input.answers.json', '{ "part1": "6" }');
  expect(await run('day mute')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('returned nothing'),
  });
});

test.each([
  [0, '2023/8', 'Known: none.\nTo make it: pnpm start 2023/8'],
  [1, '2020/2', '"2020/2". Known: 2020-01.\nTo make it'],
  [1, 'lib', 'packages/lib is a library'],
  [2, 'springs', 'Known: 2020-01, 2020-02.\nTo make one: pnpm new'],
  [25, 'springs', 'Known: 25 days of 2020.\nTo make one: pnpm new'],
  [1, '2025/13', '2025 has days 1 to 12'],
])('among %i days, %s is told which there are and how to make one', async (count, name, text) => {
  remove('packages');
  write('packages/lib/package.json', '{}');
  for (let day = 1; day <= count; day++) addPuzzle(`2020-${String(day).padStart(2, '0')}`, '');
  expect(await run(`day ${name}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(text),
  });
});

test.each([
  'list.sort()',
  'list.push(3)',
  'list.pop()',
  'node.seen++',
  'node.more = 1',
  'delete node.seen',
])('a change to a frozen value by %s is told where such values come from', async (change) => {
  const frozen = 'const list = Object.freeze([2, 1]), node = Object.freeze({ seen: 0 });';
  addPuzzle('frozen', `${frozen} export const part1 = () => ${change};`);
  expect((await run('day frozen')).stderr).toContain('came from a memo. Change a copy');
});
