import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { objectionTo } from '../src/answers/guesses.ts';
import { fittedExponent } from '../src/bench/growth.ts';
import { isDecided, ratioOf } from '../src/bench/verdict.ts';
import { formatTable } from '../src/print/table.ts';
import { shrink } from '../src/run/shrink.ts';
import { placeInLine } from '../src/sandbox/excerpt.ts';
import { readReply } from '../src/site/verdict.ts';
import { formatChange, formatRatio, formatTime, formatWait } from '../src/units.ts';

describe('printing', () => {
  test('picks a fitting unit', () => {
    expect([0.00005, 0.0123, 0.99999, 250, 61_000].map(formatTime)).toEqual([
      '50.0 ns',
      '12.3 µs',
      '1.00 ms',
      '250 ms',
      '61.0 s',
    ]);
    expect([1, 60_000, 90_061_000].map(formatWait)).toEqual(['1s', '1m 0s', '1d 1h 1m 1s']);
  });

  test('keeps cells as text in a table', () => {
    const rows = [
      ['a', 'b'],
      ['x | <y>', '1'],
    ];
    expect(formatTable(rows, 'lr').split('\n')[1]).toMatch(/^x \| <y> +1$/);
    expect(formatTable(rows, 'lr', true)).toContain('x \\| \\<y\\>');
  });

  test('shows a window on a long line, with the caret under the fault', () => {
    const { excerpt, caret } = placeInLine(`${'.'.repeat(500)}\x07x${'.'.repeat(500)}`, 1, 502);
    expect([excerpt[caret], excerpt.length < 76]).toEqual(['x', true]);
  });
});

describe('benchmarks', () => {
  test.each([
    ['steady and alike', [100, 103, 101], [102, 100, 104], true],
    ['steady and apart', [100, 103, 101], [150, 153, 151], true],
    ['one of each', [100], [200], false],
    ['noisy and alike', [100, 250, 120], [240, 105, 130], false],
    ['noisy, with one lucky timing', [31, ...Array(11).fill(115)], Array(12).fill(115), false],
    ['noisy and always apart', [31, 50, ...Array(10).fill(40)], Array(12).fill(115), true],
    ['obvious', [1], [900], true],
  ])('timings that are %s: %j and %j are enough: %s', (_, one, other, decided) => {
    expect([isDecided(one, other), isDecided(other, one)]).toEqual([decided, decided]);
  });

  test('take one lucky timing for no difference', () => {
    expect(ratioOf(Array(30).fill(9), [5, ...Array(29).fill(9)])).toBeCloseTo(1, 1);
  });

  test('show no ratio as 0', () => {
    expect([1 / 4000, 1.5, 1].map(formatChange)).toEqual([
      '4,000× faster',
      '1.50× slower',
      '1.00×',
    ]);
    expect([1 / 4000, 0.25, 12.3].map(formatRatio)).toEqual(['0.00025×', '0.25×', '12×']);
  });

  test('fit the exponent of growth', () => {
    expect(
      fittedExponent([10, 20, 40].map((bytes) => ({ bytes, ms: 3 * bytes ** 2 }))),
    ).toBeCloseTo(2);
    expect(fittedExponent([{ bytes: 1, ms: 1 }])).toBeNull();
  });
});

test('shrinking keeps exactly the items that the failure needs', async () => {
  const items = [...Array(50).keys()];
  await fc.assert(
    fc.asyncProperty(fc.subarray(items, { minLength: 1, maxLength: 4 }), async (needed) => {
      expect(
        await shrink(items, async (kept) => needed.every((item) => kept.includes(item))),
      ).toEqual(needed);
    }),
    { seed: 4 },
  );
});

describe('the site', () => {
  test.each([
    ["That's the right answer!  You have completed Day 1!", 'right', 0],
    [
      "That&apos;s not the right answer. It's the right answer for someone else. Please wait one minute",
      'wrong',
      60,
    ],
    [
      "That's not the right answer;  your answer is too low. You have guessed incorrectly 4 times, please wait 5 minutes",
      'too low',
      300,
    ],
    [
      "That's not the right answer. (You guessed <code>your answer is too high</code>.)",
      'wrong',
      0,
    ],
    ['You gave an answer too recently. You have 3m 30s left to wait.', 'wait', 210],
    ['You gave an answer too recently.', 'wait', 60],
    ["You don't seem to be solving the right level.", 'wrong level', 0],
    ["Congratulations!  You've finished every puzzle", 'right', 0],
    ["--- Day 1 --- An elf says: That's the right answer", 'unknown', 0],
  ])('means by %j: %s', (text, outcome, waitSeconds) => {
    expect(readReply(`<main><article><p>${text}</p></article></main>`)).toMatchObject({
      outcome,
      waitSeconds,
    });
  });

  test('is spared guesses outside exact bounds, part by part', () => {
    const log = { guesses: [{ part: 1, answer: '9007199254740993', verdict: 'too high' }] };
    expect(objectionTo(log, 1, '9007199254740992', 0)).toBeUndefined();
    expect(objectionTo(log, 1, '9007199254740994', 0)).toContain('too high');
    expect(objectionTo(log, 2, '9007199254740994', 0)).toBeUndefined();
  });
});
