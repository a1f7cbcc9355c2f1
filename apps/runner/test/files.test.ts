import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readRecorded, recordedOptions } from '../src/answers/recorded.ts';
import { decodeText } from '../src/workspace/text.ts';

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
