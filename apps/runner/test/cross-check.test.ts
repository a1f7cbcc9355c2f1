import { expect, test } from 'vitest';
import { createWorkspace } from './support/in-process.ts';

const { addPuzzle, json, run } = createWorkspace();
const source = `function parse(input) {
      const [header, ...rest] = input.split('\\n');
      if (header !== 'numbers') throw new Error('no header');
      return rest;
    }
    export const part1 = (input) => new Set(parse(input)).size;
    export const variants = { plain: { part1: (input) => parse(input).length } };`;

test('shrinks a disagreement to the lines that cause it and still parse', async () => {
  addPuzzle('distinct', source, {
    example: `numbers\n17\n${[...Array(40).keys()].join('\n')}\n`,
  });
  const { code, stdout } = await run('day distinct --cross-check');
  expect([code, stdout]).toEqual([
    1,
    expect.stringContaining('3 of 42 lines:\nnumbers\n17\n17\n\n  default: 1\n  plain: 2'),
  ]);
});

test('gives its findings as JSON, or as a word', async () => {
  addPuzzle('distinct', source, { example: 'numbers\n1\n2\n1\n' });
  expect(await json('day distinct --cross-check')).toMatchObject([
    { status: 'disagree', disagreement: { lines: ['numbers', '1', '1'], lineCount: 4 } },
  ]);
  expect((await run('day distinct --cross-check --quiet')).stdout).toBe('disagree\n');
});
