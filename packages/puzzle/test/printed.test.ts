import { expect, test } from 'vitest';
import { answerIn } from '../src/adopted/printed.ts';

const both = (output) => [1, 2].map((part) => answerIn(output, part, [1, 2]));

test.each([
  '12\n34\n',
  'Part 2: 34\nPart 1: 12',
  'part one 12\npart two 34n',
  '{ part1: 12, part2: 34 }',
  '[ 12, 34 ]',
  'Day 5\n\x1b[33m12\x1b[39m\n34\ntook 3 ms',
  'Part 1 (example): 1\nPart 1: 12 (0.3ms)\nPart 2:\n34',
  'There are 12 trees.\nThe product is 34',
])('%j has the answers 12 and 34', (output) => {
  expect(both(output)).toEqual(['12', '34']);
});

test.each(['', '1\n2\n3', '12', 'Part 1: 1\nPart 1: 2', 'from 1 to 2\nfrom 3 to 4'])(
  '%j has no clear answer',
  (output) => {
    expect(both(output)).toEqual([undefined, undefined]);
  },
);

test('a drawn answer stays whole', () => {
  expect(both('12\n#..#\n####\n')).toEqual(['12', '#..#\n####']);
});
