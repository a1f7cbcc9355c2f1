import { LARGE_FONT, SMALL_FONT } from './fonts.ts';

const GLYPHS = [SMALL_FONT, LARGE_FONT].flatMap((font) =>
  Object.entries(font).map(([letter, shape]) => ({ letter, rows: shape.split(' ') })),
);
/** Far more than a drawn answer takes, so that a large grid is passed over at once. */
const LONGEST_PICTURE = 50_000;
const BLANK = /[\s.]/u;

/** The letters that a picture draws, in any characters. Undefined unless every glyph is known. */
export function readLetters(picture: string): string | undefined {
  if (picture.length > LONGEST_PICTURE || !picture.includes('\n')) return undefined;
  const rows = picture.split('\n').map((row) => [...row.replaceAll('\uFE0F', '')]);
  const marks = [...new Set(rows.flat())].filter((mark) => !BLANK.test(mark));
  // Besides dots and spaces, one character draws the letters, and at most one other is the background.
  const inks = [marks];
  if (marks.length === 2) inks.push([marks[0]!], [marks[1]!]);
  inks.push(['.']);
  for (const ink of inks) {
    const pixels = rows.map((row) => row.map((mark) => (ink.includes(mark) ? '#' : '.')).join(''));
    const letters = spell(pixels) ?? spell(halved(pixels));
    if (letters) return letters;
  }
  return undefined;
}

/** Whether a picture may stand for an answer that only a person could read off it. */
export function isUnreadPicture(text: string): boolean {
  const marks = new Set(
    text
      .slice(0, LONGEST_PICTURE)
      .replace(/\n|\uFE0F/g, '')
      .replace(/[\s.]/g, '.'),
  );
  return text.includes('\n') && marks.size > 1 && readLetters(text) === undefined;
}

/** Terminal cells are tall, so some solvers draw each pixel twice. */
function halved(pixels: string[]): string[] {
  const isDoubled = pixels.every((row) => /^(##|\.\.)*\.?$/.test(row));
  return isDoubled ? pixels.map((row) => row.replace(/(.)./g, '$1')) : [];
}

function spell(pixels: string[]): string | undefined {
  const hasInk = (row: string): boolean => row.includes('#');
  const rows = pixels.slice(pixels.findIndex(hasInk), pixels.findLastIndex(hasInk) + 1);
  const isEmptyAt = (column: number): boolean => rows.every((row) => row[column] !== '#');
  const width = Math.max(0, ...rows.map((row) => row.length));
  let letters = '';
  for (let column = 0; column < width; column++) {
    if (isEmptyAt(column)) continue;
    const glyph = GLYPHS.find(({ letter, rows: shape }) => {
      const end = column + shape[0]!.length;
      const fits = (row: string, at: number): boolean =>
        row.padEnd(end, '.').slice(column, end) === shape[at];
      // Y alone is so wide that it touches the next letter.
      return shape.length === rows.length && rows.every(fits) && (letter === 'Y' || isEmptyAt(end));
    });
    if (!glyph) return undefined;
    letters += glyph.letter;
    column += glyph.rows[0]!.length - 1;
  }
  return letters || undefined;
}
