// A title is words, numbers, dates and sizes, with a sentence's punctuation. A header counts its
// columns. Any other line is taken for a row, since any drawing is still whole without its first row.
//
//   Level 1        a title, above 1100
//   x1,x2,x3,x4    a header
//   #xy. top       neither, since # is no punctuation
import type { Line } from '@p/io';
import { isFence } from './drawing.ts';
import { opensImage } from './image.ts';
import { LOOKS_EMPTY } from './marks.ts';
import { MAX_SAMPLE_LENGTH, type Sample, sampleOf, withPlainCells } from './sample.ts';

export interface Title {
  /** The lines that are passed over, without the empty ones. */
  lines: Line[];
  /** The first line of the drawing. */
  firstRow: Line;
}

/** Two mistyped cells cannot bring in so many characters that the drawing does not use. */
const MIN_OWN_CHARACTERS = 3;
/** The letters of most alphabets. `\p{L}` would be exact, but is slow to compile. */
const LETTER = '[A-Za-zÀ-ÖØ-öø-\u1fff\u3040-\ud7ff]';
/** With the hyphens in it, and a dot after it. */
const WORD = new RegExp(String.raw`${LETTER}+([-_]${LETTER}+)*((?<=${LETTER}{2})\.(?!\S))?`, 'g');
/** A year, or a number that comes first or after a word. Numbers in a list are cells. */
const NUMBER = new RegExp(
  String.raw`\b(19|20)\d\d\b|(?<=^"?|${LETTER}{2}([.,:]? \(?|-))\d{1,3}\b|(?<=${LETTER}{2} )#[1-9]\d?\b`,
  'g',
);
const DATE_OR_SIZE =
  /\b(?!0+\b)(\d{1,4}([-/.])\d\d?\2\d{2,4}([ T]\d\d?(:\d\d)+)?|([2-9]|[1-9]\d\d?) ?[x×] ?([2-9]|[1-9]\d\d?))\b/g;
/** A heading's `#`, and a dash between two words. */
const SIGN = /^# (?=§)|(?<=§)( - |-)(?=§)/g;
/** What is left of a title without all those. A sheet's blank cells may only follow the text. */
const PUNCTUATION = /^(?![,;])([§2-9\s:!?'"‘’“”()[\]/&–—、。]|[,;](?![,;]))*[,;]*$/;

/** Looks only at the lines down to the first that is no title, and at the last rows. */
export function findTitle(input: string, named: readonly string[] = []): Title | undefined {
  const sample = sampleOf(input, named);
  const lines: Line[] = [];
  // A spreadsheet's empty row is a gap in the title, unless the drawing's empty cells are blanks too.
  let emptyRow: Line | undefined;
  for (let offset = 0, number = 1; offset < input.length; number++) {
    const newline = input.indexOf('\n', offset);
    const end = newline < 0 ? input.length : newline;
    const line = { text: input.slice(offset, end), number, offset };
    offset = end + 1;
    const text = line.text.trim();
    if (isFence(text) || /^sep=.?$/.test(text)) continue;
    if (!/[^\s,;"\u2800]/.test(text)) {
      const { separator, loneMark } = sample;
      if (separator && loneMark && line.text.includes(separator)) emptyRow ??= line;
    } else if (mayStandAbove(text, sample) || (lines.length > 0 && isUnderline(text, sample))) {
      lines.push({ ...line, text });
      emptyRow = undefined;
    } else {
      return { lines, firstRow: emptyRow ?? line };
    }
  }
  return undefined;
}

function mayStandAbove(line: string, sample: Sample): boolean {
  if (line.length > MAX_SAMPLE_LENGTH || opensImage(`${line}\n`)) return false;
  // This is only for speed: most first lines are plainly rows.
  const ofRows = [...sample.marks, sample.separator, ' '];
  if ([...line].every((one) => ofRows.includes(one))) return false;
  // With nothing filled below, the whole shape may be in this line, in any mark.
  if (sample.loneMark && LOOKS_EMPTY.includes(sample.loneMark)) return false;
  return isTitle(sample.separator ? withPlainCells(line) : line, sample) || isHeader(line);
}

/** As in `A,B,C`, `x1,x2,x3` or `0,1,2,3`. But `0,1,2` is a row with one wrong cell. */
function isHeader(line: string): boolean {
  const names = line.match(/([a-z]+ )?\d+(?=[\s,;"]|$)|[^\s,;"]+/gi) ?? [];
  if (/^a,b,c(,[a-z]+)*$/i.test(names.join())) return true;
  const [, stem, first] = /^(\D*)([01])$/.exec(names[0] ?? '') ?? [];
  const countsUp = names.every((name, at) => name === `${stem}${Number(first) + at}`);
  return countsUp && names.length >= 3 && names.join() !== '0,1,2';
}

function isTitle(line: string, sample: Sample): boolean {
  const { marks, loneMark, spelling, width } = sample;
  // On blanks, one mark is a whole row, unless it is the # of a number.
  const widthFor = (number: string): number =>
    loneMark && loneMark !== '#' && number.includes(loneMark) ? 1 : width;
  // Each part that a title may have becomes a §.
  const undated = line.replace(DATE_OR_SIZE, (text) => (isNoRow(text, marks, width) ? '§' : text));
  const words = undated.replace(NUMBER, (text) =>
    isNoRow(text, marks, widthFor(text)) ? '§' : text,
  );
  const rest = words
    .replace(WORD, (text) => (isWord(text, sample) ? '§' : text))
    .replace(SIGN, (sign) => (sign.trim() === loneMark ? sign : ' '));
  if (!PUNCTUATION.test(rest) || marks.some((mark) => rest.includes(mark))) return false;

  const isOwnLetter = (one: string): boolean => !`${rest}${spelling}§.-_#`.includes(one);
  const isYear = Number(line) >= 1900;
  return (
    undated !== line ||
    isYear ||
    [...new Set(words)].filter(isOwnLetter).length >= MIN_OWN_CHARACTERS
  );
}

/** A number, a date or a size has fewer marks than half a row, or three characters of its own. */
function isNoRow(text: string, marks: string[], width: number): boolean {
  // Further up, a 0 may be a cell beside any mark, and a 1 beside 0.
  const possible = [...marks, '0', ...(marks.join() === '0' ? ['1'] : [])];
  const cells = [...text].filter((one) => possible.includes(one)).length;
  return cells < Math.max(1, Math.floor(width / 2)) || text.length - cells >= MIN_OWN_CHARACTERS;
}

/** Drawings use o and x for cells, so those do not make a word. A mark has to be well inside one. */
function isWord(word: string, { marks, width }: Sample): boolean {
  const letters = [...word.replace(/[-_.]/g, '')];
  const isOwn = (letter = ''): boolean => !marks.includes(letter) && !'oOxX'.includes(letter);
  if (letters.some((letter) => marks.includes(letter)))
    return (
      isOwn(letters[0]) &&
      isOwn(letters.at(-1)) &&
      letters.filter(isOwn).length >= MIN_OWN_CHARACTERS
    );
  return letters.some(isOwn) && !/[ox]{3}/i.test(word) && word !== word.charAt(0).repeat(width);
}

/** Markdown's `===` or `---`. */
function isUnderline(line: string, { marks }: Sample): boolean {
  return /^(={3,}|-{3,})$/.test(line) && !marks.includes(line[0]!);
}
