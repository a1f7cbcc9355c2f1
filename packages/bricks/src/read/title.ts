// The lines above a drawing are its title or its header, if each has three different characters that
// the drawing does not use, and holds nothing that could be a row.
//
// A whole drawing below is no proof, since any drawing is still whole without its first row. But two
// slips bring in only two characters, and a remark or a label leaves the row as it was:
//
//   My arch        a title
//   #xy.           refused: it has only two other characters
//   ##.. top       refused: it holds a row
import type { Line } from '@p/io';
import { isFence } from './drawing.ts';
import { opensImage } from './image.ts';
import { LOOKS_EMPTY } from './marks.ts';
import { cellsOf, charactersOf, MAX_SAMPLE_LENGTH, type Sample, sampleOf } from './sample.ts';

export interface Title {
  /** The lines that are passed over, without the empty ones. */
  lines: Line[];
  /** The first line of the drawing. */
  firstRow: Line;
}

const MAX_SLIPS = 2;
/** A date, a year or a size, alone on its line. */
const DATE_OR_SIZE = /^"?(\d+([-/.])\d\d?\2\d+|(19|20)\d\d|[1-9]\d* ?[x×] ?[1-9]\d*)[\s,;"]*$/;

/** Looks only at the lines down to the first that could be a row, and at the last rows. */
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
    if (isFence(text) || /^sep=.?$/.test(text) || isUnderline(text, lines.at(-1), sample)) continue;
    if (!/[^\s,;"\u2800]/.test(text)) {
      const { separator, loneMark } = sample;
      if (separator && loneMark && line.text.includes(separator)) emptyRow ??= line;
    } else if (opensImage(`${text}\n`) || mayBeRow(text, sample)) {
      return { lines, firstRow: emptyRow ?? line };
    } else {
      lines.push({ ...line, text });
      emptyRow = undefined;
    }
  }
  return undefined;
}

function mayBeRow(line: string, sample: Sample): boolean {
  const { palettes, loneMark } = sample;
  if (line.length > MAX_SAMPLE_LENGTH) return true;
  // Below it, nothing is filled. So the whole shape may be in this line, in any mark.
  if (loneMark && LOOKS_EMPTY.includes(loneMark)) return true;
  if (numbersColumns(line) || isShortTitle(line, sample)) return false;
  const hasFewOthers = (marks: string[]): boolean =>
    new Set(othersIn(line, marks, sample)).size <= MAX_SLIPS;
  return palettes.some(hasFewOthers) || holdsRow(line, sample);
}

/** The characters that are no marks. */
function othersIn(line: string, marks: string[], { spelling }: Sample): string[] {
  return charactersOf(line).filter((one) => !marks.includes(one) && !spelling.includes(one));
}

/**
 * A date, a size, or a line with no mark and no character twice, such as `v2`. These have few other
 * characters, so they are titles only where two slips could not have made them from a row.
 */
function isShortTitle(line: string, sample: Sample): boolean {
  const { palettes, loneMark, separator, width } = sample;
  const characters = charactersOf(line);
  const missing = Math.max(0, width - characters.length);
  const isDateOrSize = DATE_OR_SIZE.test(line);
  const isFarFrom = (marks: string[], lostCells: number): boolean => {
    const others = othersIn(line, marks, sample);
    const isShort = isDateOrSize ? others.length > 0 : new Set(others).size === characters.length;
    return isShort && others.length + lostCells > MAX_SLIPS;
  };
  // On blanks a row may be short. But between separators, a date or a size is one long cell.
  if (loneMark && !(separator && isDateOrSize) && !isFarFrom([loneMark], 0)) return false;
  return palettes.every((marks) => isFarFrom(marks, missing));
}

function holdsRow(line: string, sample: Sample): boolean {
  const { palettes, loneMark, separator, width } = sample;
  const words = line.match(/[^\s,;"]+/g) ?? [];
  const isDateOrSize = (word: string): boolean =>
    DATE_OR_SIZE.test(word) && isShortTitle(word, sample);
  const cells = words.flatMap((word) => (isDateOrSize(word) ? [word] : cellsOf(word, separator)));
  // A row beside a remark may have a slip too. In a narrow drawing, that would leave too little to go by.
  const needed = width > 3 ? width - 1 : width;
  const isRowFrom = (start: number, marks: string[]): boolean =>
    cells.slice(start, start + width).filter((cell) => marks.includes(cell)).length >= needed;
  if (palettes.some((marks) => cells.some((_, start) => isRowFrom(start, marks)))) return true;
  if (!loneMark) return false;

  // On blanks, one mark is a whole row: at either end of the line, or as a word of it.
  const isRow = (word: string): boolean =>
    [...new Set(cellsOf(word, separator))].join() === loneMark;
  return cells[0] === loneMark || cells.at(-1) === loneMark || line.split(/[\s,;:|]+/).some(isRow);
}

/** As in `0,1,2,3` or `1,2,3`. In `0,1,2`, one slip would explain the 2. */
function numbersColumns(line: string): boolean {
  const names = line.match(/[^\s,;"]+/g) ?? [];
  const first = names[0] === '0' ? 0 : 1;
  return Number(names.at(-1)) > 2 && names.every((name, at) => name === String(first + at));
}

/** Markdown's `===` or `---`, right under a line of the title. */
function isUnderline(line: string, above: Line | undefined, { marks }: Sample): boolean {
  return above !== undefined && /^(={3,}|-{3,})$/.test(line) && !marks.includes(line[0]!);
}
