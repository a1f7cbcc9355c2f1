import { expect, test, vi } from 'vitest';
import * as setup from '../src/setup/scaffold.ts';
import { createWorkspace } from './support/in-process.ts';

const { addPuzzle, run } = createWorkspace();
for (const day of [1, 2, 4, 10]) {
  addPuzzle(
    `2022-${String(day).padStart(2, '0')}`,
    `export const options = { plus: { default: 0, help: 'more' } };
     export const part1 = () => 0;
     export const part2 = (input, { plus }) => ${day} + plus;`,
  );
}

test.each([
  ['2022/2-8 -p 2', '2\n4\n'],
  ['-p2 2022/04-10 2022/1-1', '4\n10\n1\n'],
  ['-p 2 --plus 100 2022/1-2', '101\n102\n'],
  ['--plus 100 -p2 2022/1', '101\n'],
])('day %s runs the days that are there', async (words, stdout) => {
  expect(await run(`day --quiet ${words}`)).toMatchObject({ code: 0, stdout });
});

test('new makes each day of a range', async () => {
  const scaffold = vi.spyOn(setup, 'scaffold').mockResolvedValue();
  await run('new 2023/9-11');
  const [[, plans]] = scaffold.mock.calls;
  scaffold.mockRestore();
  expect(plans.map(({ name }) => name)).toEqual(['2023-09', '2023-10', '2023-11']);
});
