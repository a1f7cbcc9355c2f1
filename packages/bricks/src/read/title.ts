// One rule for every kind of drawing: the lines above a whole drawing are its title or its header,
// unless one of them could be a row.
//
// A whole drawing below is not proof enough, since any drawing is still whole without its first row.
// So each line at the top is compared with the rows at the bottom, which are surely no title:
//
//   My arch        a title: it has several characters that are no marks
//   x1,x2,x3,x4    a header: none of its cells is a mark
//   #x..           refused: a row with a slip
//   ##.. top       refused: a row with a remark
//
// A mark is a character that the drawing uses for a cell. A stranger is any other character.
import type { Line } from '@p/io';
import { isFence } from './drawing.ts';
import { opensImage } from './image.ts';

export interface Title {
  /** The lines that are passed over, without the empty ones. */
  lines: Line[];
  /** The first line of the drawing. */
  firstRow: Line;
}

/** What the last rows show of a drawing. */
interface Sample {
  marks: Set<string>;
  separator: string | undefined;
  /** In cells. */
  width: number;
  /** With only one mark, the empty cells may be blanks, and then a row may have any length. */
  mayBeOnBlanks: boolean;
}

const SAMPLE_ROWS = 50;
/** So much of a line is enough to judge it. */
const SAMPLE_LENGTH = 2000;
/** A line with so many different characters that are no marks is text, and not a row with slips. */
const TEXT_CHARACTERS = 3;

/** White space, a spreadsheet's punctuation, and the selectors that may follow an emoji. */
const NO_MARK = /[\s,;"\u2800]|\uFE0E|\uFE0F/g;
const DATE_OR_SIZE =
  /\b(\d{1,4}([-/])\d\d?\2\d{2,4}|(\d\d?\.\d\d?\.)?(19|20)\d\d|\d\d?:\d\d|[2-9]\d* ?[x×] ?\d+)\b/g;

/** Looks only at the lines down to the first that could be a row, and at the last rows. */
export function findTitle(input: string, named: readonly string[] = []): Title | undefined {
  const sample = sampleOf(input, named);
  const lines: Line[] = [];
  for (let offset = 0, number = 1; offset < input.length; number++) {
    const newline = input.indexOf('\n', offset);
    const end = newline < 0 ? input.length : newline;
    const line = { text: input.slice(offset, end), number, offset };
    offset = end + 1;
    const text = line.text.slice(0, SAMPLE_LENGTH).trim();
    if (isFence(text) || /^sep=.?$/.test(text) || isUnderline(text, lines.at(-1), sample)) continue;
    if (marksIn(line.text.trimStart()).length === 0) {
      // A spreadsheet's empty row is a gap, unless that is how this drawing writes its empty cells.
      const isRow =
        sample.separator && sample.mayBeOnBlanks && line.text.includes(sample.separator);
      if (isRow && !hasTextBelow(input, offset, sample)) return { lines, firstRow: line };
    } else if (opensImage(`${text}\n`) || mayBeRow(text, sample)) {
      return { lines, firstRow: line };
    } else {
      lines.push({ ...line, text });
    }
  }
  return undefined;
}

function mayBeRow(line: string, sample: Sample): boolean {
  const { marks, separator, width, mayBeOnBlanks } = sample;
  // This comes first, since one slip can turn `1001` into a year.
  if (isOneSlipAway(marksIn(line), sample)) return true;
  const characters = marksIn(line.replace(DATE_OR_SIZE, ''));
  if (characters.length === 0) return false;
  const cells = cellsOf(line, separator);
  const strangers = characters.filter((character) => !marks.has(character));
  const shareOfMarks = 1 - strangers.length / characters.length;
  const hasRowLength = cells.length === width;

  if (separator) {
    if (namesColumns(cells)) return false;
    const markedCells = cells.filter((cell) => marks.has(cell)).length;
    const needed = mayBeOnBlanks && hasRowLength && separator !== ' ' ? 1 : width / 2;
    if (markedCells >= needed) return true;
  }
  if (new Set(strangers).size < TEXT_CHARACTERS) {
    if (shareOfMarks === 0 && !hasRowLength && !mayBeOnBlanks) return false;
    // A row repeats its marks. That leaves short titles, such as `v2` and `4 2`.
    const written = cells.filter((cell) => cell !== '');
    const isShortTitle = characters.length > 1 && new Set(written).size === written.length;
    return !isShortTitle || shareOfMarks >= 0.5 || (hasRowLength && !separator);
  }

  // Text may still be a row with a stray word in it, or with a remark beside it.
  if (separator && cells.length > 1) return false;
  if (shareOfMarks >= 0.5) return true;
  return line.split(/[\s,;:]+/).some((word) => isRunOfCells(marksIn(word), sample));
}

function isOneSlipAway(characters: string[], { marks, width, mayBeOnBlanks }: Sample): boolean {
  const strangers = characters.filter((character) => !marks.has(character));
  const isAboutAsLong = Math.abs(characters.length - width) <= 1;
  if (!mayBeOnBlanks) return isAboutAsLong && strangers.length <= 1;
  // The sample has shown only one mark, so one kind of stranger may be the other.
  const hasMark = strangers.length < characters.length;
  return strangers.length <= 1 || (isAboutAsLong && hasMark && new Set(strangers).size <= 2);
}

function isRunOfCells(word: string[], { marks, width, mayBeOnBlanks }: Sample): boolean {
  const strangers = word.filter((character) => !marks.has(character));
  // A row may be a cell short. But so many digits are more likely a number in a title.
  const shortest = word.some((mark) => /\d/.test(mark)) ? width : Math.max(2, width - 1);
  if (strangers.length === 0) return word.length >= (mayBeOnBlanks ? 2 : shortest);
  // The sample has shown only one mark, so the word may have the other.
  return mayBeOnBlanks && word.length === width && new Set(strangers).size === 1;
}

/** As in `0,1,2,3` or `1,2,3`. In `0,1,2`, one slip would explain the 2. */
function namesColumns(cells: string[]): boolean {
  const first = cells[0] === '0' ? 0 : 1;
  return Number(cells.at(-1)) > 2 && cells.every((cell, at) => cell === String(first + at));
}

/** Markdown's `===` or `---`, right under a line of the title. */
function isUnderline(line: string, above: Line | undefined, { marks }: Sample): boolean {
  return above !== undefined && /^(={3,}|-{3,})$/.test(line) && !marks.has(line[0]!);
}

/** Whether the next line that has anything is a further line of the title. */
function hasTextBelow(input: string, offset: number, sample: Sample): boolean {
  const below = input.slice(offset, offset + SAMPLE_LENGTH).split('\n');
  const next = below.find((line) => marksIn(line).length > 0);
  return next !== undefined && !mayBeRow(next.trim(), sample);
}

function sampleOf(input: string, named: readonly string[]): Sample {
  const [last = '', ...above] = lastRows(input);
  const isSpaced = /^\S+( \S+)+$/.test(last.trim()) && last.trim().split(' ').every(isOneMark);
  const separator =
    [',', ';', '\t'].find((one) => last.includes(one) && !named.includes(one)) ??
    (isSpaced ? ' ' : undefined);
  const width = cellsOf(last, separator).length;

  let marks = new Set(cellsOf(last, separator).filter(isOneMark));
  // A drawing may end in a remark, whose letters are no marks.
  if (marks.size > TEXT_CHARACTERS) marks = new Set();
  // The last row may have only one of the two marks.
  for (const row of above) {
    if (marks.size > 1 || cellsOf(row, separator).length !== width) break;
    const both = new Set([...marks, ...marksIn(row)]);
    if (both.size > 2 || row.startsWith('===')) break;
    marks = both;
  }
  const mayBeOnBlanks = marks.size < 2;
  // The puzzle's own format has two marks for a filled cell.
  const mayBePlain = marks.has('.') && [...marks].every((mark) => '.0#'.includes(mark));
  if (mayBePlain) marks.add('0').add('#');
  // A mark that is alone in the sample may have its usual partner further up.
  else if (mayBeOnBlanks && (marks.has('0') || marks.has('1'))) marks.add('0').add('1');
  if (mayBeOnBlanks) marks.add('.');
  for (const mark of named) marks.add(mark);
  return { marks, separator, width, mayBeOnBlanks };
}

/** From the bottom up, without the empty ones. */
function lastRows(input: string): string[] {
  const rows: string[] = [];
  for (let end = input.length; end > 0 && rows.length < SAMPLE_ROWS;) {
    const start = input.lastIndexOf('\n', end - 1) + 1;
    const row = input.slice(start, Math.min(end, start + SAMPLE_LENGTH));
    if (/[^\s,;"]/.test(row) && !isFence(row.trim())) rows.push(row);
    end = start - 1;
  }
  return rows;
}

/** With a separator, an empty cell is the empty string. */
function cellsOf(line: string, separator: string | undefined): string[] {
  if (!separator) return marksIn(line);
  const row = separator === ' ' ? line.trim() : line;
  return row.split(separator).map((cell) => marksIn(cell).join(''));
}

function isOneMark(cell: string): boolean {
  return marksIn(cell).length === 1;
}

/** The characters that could be marks. A spreadsheet's TRUE and 1.0 each count as a 1. */
function marksIn(text: string): string[] {
  const plain = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/true/gi, '1')
    .replace(/false/gi, '0')
    .replace(/(?<=^|[\s,;"])([01])(\.0+(e\+?0+)?|e\+?0+)(?=$|[\s,;"])/gi, '$1');
  return [...plain.replace(NO_MARK, '')];
}
