import { describe, expect, test } from 'vitest';
import * as io from '../src/index.ts';

function errorOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof io.InputError) return error;
    throw error;
  }
  throw new Error('no error was thrown');
}

describe('lines, blocks and words', () => {
  test('keep inner blank lines and leading spaces, and drop blank lines at the ends', () => {
    expect(io.lines('\n  a\r\n\r\nb \n \n')).toEqual(['  a', '', 'b ']);
    expect(io.lines(' \n')).toEqual([]);
  });

  test('split blocks on any run of blank lines', () => {
    expect(io.blocks('\na\r\nb\r\n \r\n\r\n c\n')).toEqual(['a\nb', ' c']);
    expect(io.blocks('')).toEqual([]);
  });

  test('split words on any white space', () => {
    expect(io.words(' a\tb\nc ')).toEqual(['a', 'b', 'c']);
  });

  test('number the non-blank lines as an editor does', () => {
    expect([...io.nonBlankLines('\na \r\n\nb')]).toEqual([
      { text: 'a', number: 2, offset: 1 },
      { text: 'b', number: 4, offset: 6 },
    ]);
  });
});

test('a lone carriage return is named, since what follows it could pass for the same line', () => {
  expect(errorOf(() => [...io.nonBlankLines('a # note\rb')]).message).toContain('carriage return');
});

describe('numbers', () => {
  test('take a dash as a sign only when asked', () => {
    expect(io.ints('x=-3, 2-4 -0 −7')).toEqual([-3, 2, -4, 0, -7]);
    expect(io.uints('2-4')).toEqual([2, 4]);
  });

  test('refuse to round, and have a bigint form', () => {
    expect(io.ints('9007199254740991')).toEqual([2 ** 53 - 1]);
    expect(errorOf(() => io.ints('1\n2 9007199254740993'))).toMatchObject({ line: 2, column: 3 });
    expect(io.bigints('-9007199254740993')).toEqual([-9007199254740993n]);
    expect(io.ubigints('1-9007199254740993')).toEqual([1n, 9007199254740993n]);
  });

  test('read digits, and refuse anything else among them', () => {
    expect(io.digits('40\n7\n')).toEqual([4, 0, 7]);
    expect(errorOf(() => io.digits('4o')).message).toBe('expected a digit, found "o"');
  });
});

describe('a grid by cell', () => {
  const map = io.grid('abc\ndef');

  test('is read, searched and changed in a copy of its own', () => {
    const copy = map.copy();
    copy.set(copy.find('e'), '#');
    expect([copy.get([1, 1]), map.get([1, 1]), map.get([2, 0])]).toEqual(['#', 'e', undefined]);
    expect(map.neighbours([0, 0], { diagonals: true })).toEqual(
      map.neighbours(0, 0, { diagonals: true }),
    );
    expect(() => map.set([0, 3], 'x')).toThrow('outside');
    expect(() => map.find('z')).toThrow('expected a "z"');
  });

  test('turns clockwise, and transposes', () => {
    expect([map.rotate(), map.transpose()].map(String)).toEqual(['da\neb\nfc', 'ad\nbe\ncf']);
    expect([map.rotate().width, map.rotate().height]).toEqual([2, 3]);
  });

  test('may be padded, and still serves as a callback', () => {
    expect(String(io.grid(' a\n\nbcd', { pad: '.' }))).toBe(' a.\n...\nbcd');
    expect(['a', 'b'].map(io.grid).join()).toBe('a,b');
  });
});

describe('grid', () => {
  const grid = io.grid('\r\nab# \r\n#ef\r\n');

  test('knows its bounds', () => {
    expect([grid.width, grid.height]).toEqual([3, 2]);
    expect([grid.at(1, 2), grid.at(-1, 0), grid.at(0, 3)]).toEqual(['f', undefined, undefined]);
    expect([grid.inBounds(1, 0), grid.inBounds(2, 0)]).toEqual([true, false]);
  });

  test('lists cells and neighbours', () => {
    expect(grid.cells('#').join(' ')).toBe('0,2 1,0');
    expect(grid.cells()).toHaveLength(6);
    expect(grid.neighbours(0, 0).join(' ')).toBe('0,1 1,0');
    expect(grid.neighbours(0, 0, { diagonals: true }).join(' ')).toBe('0,1 1,1 1,0');
  });

  test('keeps spaces that are cells', () => {
    expect(io.grid(' a \nb c\n').rows.map((row) => row.join(''))).toEqual([' a ', 'b c']);
  });

  test.each([
    ['\nab\nabc', 3, 3],
    ['ab\na', 2, 2],
    ['ab\n\nab', 2, 1],
    ['\n', 1, 1],
  ])('names the place of the fault in %j', (text, line, column) => {
    expect(errorOf(() => io.grid(text))).toMatchObject({ line, column });
  });
});

describe('errors', () => {
  test('found in one line are placed in the whole file', () => {
    const whole = '1 2\n3 4\n5 99999999999999999999\n';
    const error = errorOf(() => io.lines(whole).map(io.ints));
    expect(error.placeIn(whole)).toEqual({ line: 3, column: 3 });
    expect(error.placeIn('another text')).toBeUndefined();
  });

  test('spell out control characters', () => {
    expect(io.expectedAt('\x1b[2J', 0, 'a digit').message).toBe('expected a digit, found "\\x1b"');
    expect(io.escapeControls('a\u202eb')).toBe('a\\u{202e}b');
  });
});
