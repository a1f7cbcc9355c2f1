import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canBeAnswer, findPrinted } from '../src/adopted/printed.ts';

function answerIn(output, part, parts) {
  const found = findPrinted(output, part, parts);
  return found.kind === 'value' ? found.value : found.kind;
}
const both = (output) => [1, 2].map((part) => answerIn(output, part, [1, 2]));

test.each([
  '12\n34\n',
  'Part 2: 34\nPart 1: 12',
  'part one 12\npart two 34n',
  '{ part1: 12, part2: 34 }',
  '[ 12, 34 ]',
  'Day 5\n\x1b[33m12\x1b[39m\n34\ntook 3 ms',
  'Part 1 (example): 1\nPart 1: 12 (0.3ms)\nPart 2:\n34',
  'Part 1: 12 in 3ms\nPart 2: 34, took 1.5 s',
  'There are 12 trees.\nThe product is 34',
  'Running part 1...\n1000 lines\n12\nRunning part 2...\n34',
  'Day 3, part 1\nTrees: 12\nDay 3, part 2\nslope: 1\nslope: 2\nProduct: 34',
  '12\npart 1 done\n34\npart 2 done',
  '12\npart1: 0.2ms\n34\npart2: 0.3ms',
  'Part 1\n12 reports are complete\nSkipped: 3\nPart 2: 34 - done',
  'Time: 12\nDistance: 34',
  '12\n34\nSteps: 3',
  'Part 1:\n12\nSteps: 3\nPart 2: 34 (expected 34)',
  'Running part 1 on 3 threads\n12\nPart 2\n34',
  'start\nLoaded 1000 lines\n12\n34\nDone!',
])('%j has the answers 12 and 34', (output) => {
  expect(both(output)).toEqual(['12', '34']);
});

test.each([
  '',
  '1\n2\n3',
  '12',
  '1234',
  'Index: 5\nAnswer: 10',
  '1000 lines\n42',
  'from 1 to 2\nfrom 3 to 4',
  '12\npart 1\n34\npart 2',
  '12 for part 1\n34\n56 for part 2',
])('%j has no clear answer', (output) => {
  expect(both(output)).toEqual(['unclear', 'unclear']);
});

test.each([
  ['Part 1:\nPart 2: 7', ['unclear', '7']],
  ['Part 1: 1\nPart 1: 2', ['unclear', 'unsolved']],
  ['Running part 1...\n4 lines\nRunning part 2...\n7', ['unclear', '7']],
  ['Part 1: 6\nPart 2: no path found after 326 steps', ['6', 'unclear']],
  ['Part 1: 6\nPart 2:\nchecked 4 candidates', ['6', 'unclear']],
  ['Part 1: 6\nPart 2: TODO', ['6', 'unsolved']],
  ['Part 1: 6', ['6', 'unsolved']],
  ['Part 1: the sum (6)\nPart 2: not solved yet\n21', ['6', 'unsolved']],
  ['1,2\n6\nXXXX X  X\nX    X X ', ['unclear', 'unclear']],
  ['Part 1: CMZ (10 moves)\nPart 2: abc (10 moves)', ['CMZ', 'unclear']],
  ['Part 1: 6.\nPart 2: 7.', ['6', '7']],
  ['partOne: {"start":6,"end":7}', ['unclear', 'unsolved']],
  ['Part 1: low:6,high:7\nPart 2: sum:8', ['unclear', '8']],
  ['Part 1: 6\n7', ['6', 'unclear']],
  ['Part 1 begins\nPart 1: abc\nPart 2: NaN', ['abc', 'NaN']],
  ['12\n#..#\n####\n', ['12', '#..#\n####']],
])('%j gives %j', (output, answers) => {
  expect(both(output)).toEqual(answers);
});

test.each([
  ['1\n2\n3\nFinal answer: 6', '6'],
  ['1\n2\n3\nTotal: 6', '6'],
  ['the answer is CMZ', 'CMZ'],
  ['Result ->  CMZ', 'CMZ'],
  ['Answer: 6\nvisited: 100', '6'],
  ['6\nchecked 100 states', '6'],
  ['size: 100\n6', '6'],
  ['7\nthe seat after 503 is 504', 'unclear'],
  ['3\nThe sum is 6', 'unclear'],
  ['1\n2\n3\n6', 'unclear'],
  ['1\n2\n6\niterations: 100', 'unclear'],
  ['Part 2: 7', 'unclear'],
])('a script for part 1 that prints %j has %s', (output, answer) => {
  expect(answerIn(output, 1, [1])).toBe(answer);
});

test('a script for part 2 may print part 1 first', () => {
  expect(['12\n34', 'Part 1: 12\n34'].map((text) => answerIn(text, 2, [2]))).toEqual(['34', '34']);
});

test('what a fault prints is no answer', () => {
  const values = [
    'NaN',
    'undefined',
    '3,NaN',
    '-Infinity',
    '1.5',
    '1e+21',
    '[3,4]',
    '{}',
    '-7',
    'abc',
    '3,4',
  ];
  expect(values.filter(canBeAnswer)).toEqual(['-7', 'abc', '3,4']);
});

test('among any noise, a labelled part has its own answer or none', () => {
  const noise = fc.array(
    fc.constantFrom(
      '1000 lines',
      'took 5 ms',
      'Working...',
      '',
      '----',
      'Sample: 9',
      'visited 1 of 2',
    ),
    { maxLength: 3 },
  );
  const style = fc.constantFrom('Part #: @', 'part # @', 'Part #:\n~@', 'Running part #...\n~@');
  const block = fc.record({ style, noise, after: noise, isBlank: fc.boolean() });
  const property = fc.property(block, block, (...blocks) => {
    const texts = blocks.map(({ style, noise, after, isBlank }, at) => {
      if (isBlank) return `Part ${at + 1}:`;
      const text = style.replace('#', at + 1).replace('@', ['42', '77'][at]);
      return [text.replace('~', [...noise, ''].join('\n')), ...after].join('\n');
    });
    const answers = blocks.map(({ isBlank }, at) => (isBlank ? 'unclear' : ['42', '77'][at]));
    expect(both(texts.join('\n'))).toEqual(answers);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
