import { expect, test } from 'vitest';
import { part1, part2 } from '../src/index.ts';

test.each(['1 1 1 1', 'P1\n4 1\n1 1 1 1\nmade by hand', 'P1\n# one\r4 1\n1 1 # two\r1 1'])(
  '%j is a row of four cells',
  (text) => expect(part1(text)).toBe(part1('0000')),
);

test.each([
  ['# # #\n# # #', 'whether the spaces are empty cells'],
  [
    '0,1,2\n0,1,1\n1,1,1',
    /found "2".*Line 1 could be a row; if it is a title or a header, remove it/,
  ],
  [',0,1,2\n0,0,1,1\n1,1,1,1', 'a column of row numbers'],
  [',A,B\n0,0,1\n1,1,1', 'a column of row numbers'],
  ['II*\0\b\0\0\0\uFFFD', 'a picture or another binary file; convert'],
  ['#\0.\0\n\0#\0#\0', 'save the file as UTF-8'],
  ['a,b,c,d,note\n1,1,0,0,checked\n1,1,1,1,checked', 'found "checked"'],
  ['[[0,1],[1,1]]', 'this is an array'],
  [',x,X\nx,x,x', 'among blanks'],
  ['0,255\n255,255', 'found "255"; replace'],
  ['0,NaN,1\n1,1,1', 'found "nan"'],
  [' ▄▄ \n█▀▀█', 'a half block stands for two rows'],
  [' 🟥🟥\n🟦🟦🟦', 'replace one with the other'],
  ['P1 1 1\n1\nP1 1 1\n0', 'found "P"'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => part1(text)).toThrow(cause);
});

test('the advice for stripes works', () => {
  expect(part2('# #\n# #', { symbols: ' #', nearest: true })).toBe(
    part2('#.#\n#.#', { nearest: true }),
  );
});
