import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { valueForOldAdapter } from '../src/adopted/old-adapters.ts';
import { canBeAnswer, linesOf, toldValue, valuesIn } from '../src/adopted/output.ts';
import { placeOf, requireValueAt, valueAt } from '../src/adopted/places.ts';

const told = (output, part, parts = [1, 2]) => toldValue(linesOf(output), part, parts)?.text;

test.each([
  ['Part 2: 34\nPart 1: 12', '12', '34'],
  ['part one 12\npart two 34n', '12', '34'],
  ['Part 1 took 12 milliseconds\nPart 2 time: 34', undefined, undefined],
  ['Part 1: 12%\nPart 2: 700.x', undefined, undefined],
  ['-- Part 1 --\n5\nSum is 12\n-- Part 2 --\n34', undefined, '34'],
  ['Part 1: 4 samples\nPart 2: 9 tests', '4', '9'],
  ["{ day: 5, part1: 12, part2: 'CMZ' }", '12', 'CMZ'],
  ['Part 1: \x1b[33m12\x1b[39m (0.3ms)\r\nPart 2: 3,4, took 1.5 s', '12', '3,4'],
  ['read 9 rows\nDay 3, part 1\n12\n-- Part 2 --\n2=-1=', '12', '2=-1='],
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
  ['The sum is 6.', '6'],
  ['Read 3 lines', undefined],
  ['Read 3 lines\nThe message reads hello', undefined],
  ['789\nPart 2 took 39 milliseconds', undefined],
  ['x.700', undefined],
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
  /** A line may end with `@` and the call that has printed it. */
  const printed = (output) =>
    linesOf(output.split('\n').map((row) => ({ text: row.split('@')[0], by: row.split('@')[1] })));
  function placeIn(output, isOwnText = () => true) {
    const lines = printed(output);
    const value = valuesIn(lines).findLast(({ text }) => text === '42');
    return placeOf(lines, value, isOwnText, 2);
  }

  test.each([
    ['Part 1: 42 (3 ms)\nPart 2: 7', 'Part 1: 5 (1.5 s)\nPart 2: 8', '5'],
    ['Part 1: 42', 'Part 1: 5\nPart 1: 6', undefined],
    ['{ at: -2, total: 42n }', '{ at: 10, total: 5n }', '5'],
    ['1@x\n2@x\n42@a\n7@b', '1@x\n2@x\n3@x\n5@a\n9@x\n8@b', '5'],
    ['7@a\n42@b\n9@x', '8@a\n5@b', '5'],
    ['7@a\n42@b', '8@a\n5@b\n9@x', '5'],
    ['1@x\n7@a\n42@b', '1@x\n8@a', undefined],
    ['1@a\n2@a\n42@a\n7@b', '5@a\n8@b', '5'],
    ['a (b) [c]* 42 $', 'a (b) [c]* 5 $', '5'],
    ['7\n42', '8\nNaN', 'NaN'],
    ['7\n42', '8', undefined],
    ['7\n42', '8\n5\n9', undefined],
    ['1\n7\n42', '1\n8\n5\n9', undefined],
    ['Sum: 42', 'Count: 5', undefined],
  ])('of 42 in %j finds in %j the value %j', (output, other, expected) => {
    expect(valueAt(printed(other), placeIn(output))).toBe(expected);
  });

  test.each([
    ['Dancer wins -> 42', '{any} wins -> {number}'],
    ['Part 1: ((()(())) -> 42', 'Part 1: {any} -> {number}'],
    ['Éclair: ^v<> wins 42', '{any}{any}: {any}{any}{any} wins {number}'],
  ])("for %j holds only the program's own text", (output, line) => {
    expect(placeIn(output, (text) => ['wins', '->'].includes(text))).toEqual({ line });
  });

  test.each([{ nht: 1 }, { of: 2 }, { nth: 1 }])('with the slip %j gives no value', (slip) => {
    expect(() => requireValueAt(printed('7\n8'), { line: '{number}', ...slip })).toThrow(/adapter/);
  });

  test('that is not there says what to mend', () => {
    expect(() => requireValueAt(printed('7'), { line: 'Sum: {number}' })).toThrow(
      /Sum: .*src\/index.ts/,
    );
  });

  test('gives the value that it was made for, among any lines', () => {
    const piece = fc.constantFrom(
      ...'12|-3|4,5|0.5|ab|CMZ|: | |, |(|*|\\|p1|{any}|\n|\n'.split('|'),
    );
    const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const lines = linesOf(`${pieces.join('')}\nTotal: 6`);
      const found = valuesIn(lines).map((value) => [value, placeOf(lines, value, () => true, 2)]);
      expect(found.at(-1)[1]).toBeDefined();
      for (const [value, place] of found.filter(([, place]) => place))
        expect(valueAt(lines, place)).toBe(value.text);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('an adapter of version 0.4', () => {
  const both = (output) =>
    [1, 2].map((part) => valueForOldAdapter(output.split('\n'), part, [1, 2]));

  // That version gave 12 and 34 for each of these.
  test.each([
    '12\n34\n',
    '[ 12, 34 ]',
    'Part 1: 12\nPart 2: 34, time: 3ms',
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
    ['Steps: 9\nPart 1: 42 in 3 seconds', '42'],
    ['Part 1: 42, time: 3ms\nSteps: 9', '42'],
    ['Part 1: (3,4)', '(3,4)'],
    ['Part 1: 42%', '42%'],
    ['Part 1: 6,-4', '6,-4'],
    ['{ part1: 42, duration: 3 }', undefined],
    ['AoC 2021\nv<<A', undefined],
  ])('for one part that prints %j gives %j', (output, answer) => {
    expect(valueForOldAdapter(output.split('\n'), 1, [1])).toBe(answer);
  });

  test('has no part 2 where only part 1 is printed', () => {
    expect(both('Part 1: 12\ntook 3 ms')).toEqual(['12', null]);
  });

  test.each([
    'Answer: 12\n34',
    '12\n34\nSteps: 3',
    'size: 100\n12\n34',
    'Part 1\n12\nSkipped: 3\nPart 2\nslope: 1\nslope: 2\nProduct: 34',
  ])('has none for %j', (output) => {
    expect(both(output)).toEqual([undefined, undefined]);
  });
});
