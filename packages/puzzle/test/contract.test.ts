import { describe, expect, test } from 'vitest';
import { answerText, element, resolveOptions, seededRandom } from '../src/index.ts';

describe('answers', () => {
  test('include 0 and the empty text, and lose a final newline', () => {
    const answers = [0, -0, '', 2n ** 64n, 'a\nb\n', null, undefined].map(answerText);
    expect(answers).toEqual(['0', '0', '', '18446744073709551616', 'a\nb', null, undefined]);
  });

  test.each([1.5, 2 ** 53, [1], true])('cannot be %j', (value) => {
    expect(() => answerText(value)).toThrow(/bigint/);
  });

  test.each([NaN, Infinity])('of %d are told their likely causes', (value) => {
    expect(() => answerText(value)).toThrow(`is ${value}. Likely causes`);
  });
});

describe('options', () => {
  const specs = {
    steps: { default: 5, min: 1, help: '' },
    mode: { default: 'a', choices: ['a', 'b'], help: '' },
    wide: { default: false, help: '' },
  };

  test('fall back on their defaults', () => {
    expect(resolveOptions(specs, { mode: 'b' })).toEqual({ steps: 5, mode: 'b', wide: false });
  });

  test.each([{ steps: 0 }, { steps: 1.5 }, { steps: '2' }, { mode: 'c' }, { wide: 1 }])(
    'refuse %j',
    (given) => {
      expect(() => resolveOptions(specs, given)).toThrow(`${Object.keys(given)[0]} must be`);
    },
  );
});

test('text stays text in an SVG', () => {
  expect(element('text', { id: '"><' }, '<a>&\0').xml).toBe(
    '<text id="&#34;&#62;&#60;">&#60;a&#62;&#38;\\x00</text>',
  );
});

test('each seed gives its own choices, past 32 bits too', () => {
  const draw = (seed) =>
    seededRandom(seed)
      .shuffled([...'abcdefghijkl'])
      .join('');
  expect(draw(1)).toBe(draw(1));
  expect(new Set([0, 1, 2, 2 ** 32, 2 ** 32 + 1].map(draw)).size).toBe(5);
});
