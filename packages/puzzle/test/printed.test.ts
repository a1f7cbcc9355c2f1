import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { valueForOldAdapter, valuesForOldAdapter } from '../src/adopted/old-adapters.ts';
import { canBeAnswer, linesOf, toldValue, valuesIn } from '../src/adopted/output.ts';
import { placeOf, requireValueAt, valueAt } from '../src/adopted/places.ts';

const told = (output, part, parts = [1, 2]) =>
  toldValue(valuesIn(linesOf(output)), part, parts)?.text;

test.each([
  ['Part 2: 34\nPart 1: 12', '12', '34'],
  ['part one 12\npart two 34n', '12', '34'],
  ['Answer 1/2: 12\nPart 2 (after 256 days): 34', '12', '34'],
  ['Part 1: 4 samples\nPart 2: 9 tests', '4', '9'],
  ["{ day: 5, part1: 12, part2: 'CMZ', duration: 7 }", '12', 'CMZ'],
  ['Part 1: \x1b[33m12\x1b[39m (0.3ms)\r\nPart 2: 3,4, took 1.5 s', '12', '3,4'],
  ['read 9 rows\nDay 3, part 1\nTrees: 12\n-- Part 2 --\n2=-1=', '12', '2=-1='],
  ['Part 1: 6\nPart 2:\n#..#\n####', '6', '#..#\n####'],
  ['Part 1: 1\nPart 1: 12\nPart 2: 3 of 4', undefined, undefined],
  ['Running part 1 on 3 threads\n12', undefined, undefined],
  ['12\npart 1\n34\npart 2', undefined, undefined],
  ['12\npart1: 0.2ms\n34\npart2: 0.3ms', undefined, undefined],
  ['12\n34', undefined, undefined],
])('%j tells %j and %j', (output, first, second) => {
  expect([told(output, 1), told(output, 2)]).toEqual([first, second]);
});

test.each([
  ['Day 5\nThe sum is 6.\ntook 3 ms', '6'],
  ['Part 1: 12\n34', '34'],
  ['size: 100\n6', undefined],
  ['Part 1: 7', undefined],
])('a script for part 2 that prints %j tells %j', (output, answer) => {
  expect(told(output, 2, [2])).toBe(answer);
});

test('what a fault prints is no answer', () => {
  const faults = ['NaN', 'undefined', '3,NaN', '-Infinity', '1.5', '1e+21', 'false'];
  expect([...faults, '-7', 'abc', '3,4'].filter(canBeAnswer)).toEqual(['-7', 'abc', '3,4']);
});

describe('a place', () => {
  function placeIn(output, answer, inputWords = []) {
    const lines = linesOf(output);
    const value = valuesIn(lines).findLast(({ text }) => text === answer);
    return placeOf(lines, value, new Set(inputWords), 2);
  }

  test.each([
    ['Part 1: 42 (3 ms)\nPart 2: 7', 'Part 1: 5 (1.5 s)\nPart 2: 8', '5'],
    ['{ at: -2, total: 42n }', '{ at: 10, total: 5n }', '5'],
    ['1\n2\n42\n7', '1\n2\n3\n4\n5\n8', '5'],
    ['1\n2\n42\n7', '5\n8', '5'],
    ['42\n1\n2\n7', '5\n1\n2\n3\n8', '5'],
    ['a (b) [c]* 42 $', 'a (b) [c]* 5 $', '5'],
    ['7\n42', '8\nNaN', 'NaN'],
    ['7\n42', '8', undefined],
    ['1\n2\n42\n3\n4\n7', '1\n2\n3\n5\n4\n8\n9\n7', undefined],
    ['Sum: 42', 'Count: 5', undefined],
  ])('of 42 in %j finds in %j the value %j', (output, other, expected) => {
    expect(valueAt(linesOf(other), placeIn(output, '42'))).toBe(expected);
  });

  test('holds no word of the input', () => {
    const { line } = placeIn('Dancer wins after 42 laps', '42', ['Dancer']);
    expect(line).toBe('{any} wins after {number} laps');
  });

  test('that is not there says what to mend', () => {
    expect(() => requireValueAt(['7'], { line: 'Sum: {number}' })).toThrow(/Sum: .*src\/index.ts/);
  });

  test('gives the value that it was made for, among any lines', () => {
    const piece = fc.constantFrom(
      ...'12|-3|4,5|0.5|ab|CMZ|: | |, |(|*|\\|p1|{any}|\n|\n'.split('|'),
    );
    const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const lines = linesOf(`${pieces.join('')}\nTotal: 6`);
      const found = valuesIn(lines).map((value) => [value, placeOf(lines, value, new Set(), 2)]);
      expect(found.at(-1)[1]).toBeDefined();
      for (const [value, place] of found.filter(([, place]) => place))
        expect(valueAt(lines, place)).toBe(value.text);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('an adapter of version 0.4', () => {
  const both = (output) =>
    [1, 2].map(
      (part) => valueForOldAdapter(valuesForOldAdapter(linesOf(output)), part, [1, 2])?.text,
    );

  // That version gave 12 and 34 for each output in both tables.
  test.each([
    '12\n34\n',
    '[ 12, 34 ]',
    'Part 2: 34\nPart 1: 12',
    'Day 5\n12\n34\ntook 3 ms',
    'Part 1 (example): 1\nPart 1: 12 (0.3ms)\nPart 2:\n34',
    'Test part 1: 7\nTest part 2: 8\n12\n34',
    'Part 1: 12 in 3ms\nPart 2: 34, took 1.5 s',
    'There are 12 trees.\nThe product is 34',
    'Running part 1...\n1000 lines\n12\nRunning part 2...\n34',
    '12\nPart 1: done\n34\nPart 2: done',
    '12\npart1: 0.2ms\n34\npart2: 0.3ms',
    'start\nLoaded 1000 lines\n12\n34\nDone!',
  ])('keeps its answers for %j', (output) => {
    expect(both(output)).toEqual(['12', '34']);
  });

  test.each([
    '12\n34\nSteps: 3',
    'size: 100\n12\n34',
    'Part 1\n12\nSkipped: 3\nPart 2\nslope: 1\nslope: 2\nProduct: 34',
  ])('has none for %j', (output) => {
    expect(both(output)).toEqual([undefined, undefined]);
  });
});
