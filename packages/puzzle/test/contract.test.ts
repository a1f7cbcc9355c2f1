import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { decodeText, readRecorded, recordedOptions } from '../src/files/index.ts';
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

describe('files', () => {
  const folder = mkdtempSync(join(tmpdir(), 'recorded-'));
  const input = join(folder, 'a.txt');
  const record = (text) => writeFileSync(join(folder, 'a.answers.json'), text);
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each(['utf8', 'utf16le'])('are read from %s with a byte-order mark', (encoding) => {
    expect(decodeText(Buffer.from('\uFEFF é\r\nb ', encoding))).toBe(' é\nb ');
  });

  test('lose every CR of a long CRLF text', () => {
    expect(decodeText(Buffer.from('a\r\n'.repeat(100_000)))).toBe('a\n'.repeat(100_000));
  });

  test('may end their lines with CR alone, but not beside LF', () => {
    const decoded = ['a\rb\r', 'a\rb\n'].map((text) => decodeText(Buffer.from(text)));
    expect(decoded).toEqual(['a\nb\n', 'a\rb\n']);
  });

  test('hold answers, no solution, and options', () => {
    record('{ "part1": 42, "part2": null, "options": { "n": 2 } }');
    expect(readRecorded(input)).toEqual({ part1: '42', part2: null, options: { n: 2 } });
    expect(recordedOptions(input, { n: { default: 1 } })).toEqual({ n: 2 });
    expect(() => recordedOptions(input, {})).toThrow('no option "n"');
  });

  test.each(['{', '[]', '{ "part 1": "1" }', '{ "part1": 9007199254740993 }'])(
    'are refused by name when they hold %s',
    (text) => {
      record(text);
      expect(() => readRecorded(input)).toThrow('a.answers.json: ');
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
