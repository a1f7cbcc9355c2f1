import { expect, test } from 'vitest';
import { LARGE_FONT, SMALL_FONT } from '../src/fonts.ts';
import { readLetters } from '../src/index.ts';

function draw(font, letters, pitch) {
  const glyphs = [...letters].map((letter) => font[letter].split(' '));
  return glyphs[0]
    .map((_, row) => glyphs.map((glyph) => glyph[row].padEnd(pitch, '.')).join(''))
    .join('\n');
}
const YAY = draw(SMALL_FONT, 'YAY', 5);

test.each([
  [SMALL_FONT, 5],
  [LARGE_FONT, 8],
])('every letter is read beside every other: font %#', (font, pitch) => {
  for (const word of Object.keys(font).flatMap((a) => Object.keys(font).map((b) => a + b))) {
    expect(readLetters(draw(font, word, pitch))).toBe(word);
  }
});

test.each([
  ['█', ' '],
  ['1', '0'],
  ['⬜️', '⬛'],
  ['##', '  '],
  ['.', ' '],
])('letters may be drawn in %j on %j, with margins', (ink, paper) => {
  const picture = `.\n${YAY.replace(/^/gm, '..')}\n`.replace(/[#.]/g, (pixel) =>
    pixel === '#' ? ink : paper,
  );
  expect(readLetters(picture.replace(/ +$/gm, ''))).toBe('YAY');
});

test('one stray pixel anywhere leaves a picture unread', () => {
  const picture = draw(SMALL_FONT, 'HZ', 5);
  for (const { index, 0: pixel } of picture.matchAll(/[#.]/g)) {
    expect(
      readLetters(picture.slice(0, index) + (pixel === '#' ? '.' : '#') + picture.slice(index + 1)),
    ).toBeUndefined();
  }
});
