// A drawing as a person makes it: two marks, or one on blanks, typed or from a spreadsheet.
// It is gone through twice, for its marks and then for its cells, and so is never held as cells.
import { expectedAt, InputError, inputErrorAt, quote, type Row } from '@p/io';
import { blankShape, type Shape } from '../shape.ts';
import { CellReader } from './cells.ts';
import { BLANK, filledMarks, type Sighting } from './marks.ts';

type Size = { width: number; height: number };

/** What the first time through finds, with one separator or none. */
interface Survey {
  separator: string | undefined;
  reader: CellReader;
  whole: Size;
  /** Without the blank cells to the right and below. */
  marked: Size;
  emptyLines: number;
  isRagged: boolean;
}

export function readDrawing(input: string, named?: [empty: string, filled: string]): Shape {
  const loneReturn = input.search(/\r[^\r\n]/);
  if (loneReturn >= 0) throw expectedAt(input, loneReturn, 'the end of the line');
  const { separator, reader, whole, marked } = separatedSurvey(input, named) ?? survey(input);
  if (reader.sightings.length === 0 || !/\S/.test(input)) throw expectedAt('', 0, 'a grid');
  const { filled, isOnBlanks } = filledMarks(input, reader.sightings, {
    named,
    isSeparated: !!separator,
  });
  const bitOf = Uint8Array.from(reader.sightings, ({ mark }) => Number(filled.includes(mark)));

  // Where a mark stands for empty, the blank cells to the right and below are only a sheet's margin.
  const { width, height } = separator && !isOnBlanks && !filled.includes(BLANK) ? marked : whole;
  const shape = blankShape(width, height);
  let [row, firstLength] = [0, 0];
  for (const line of rowsOf(input, separator)) {
    const { text, offset } = line;
    const cells = reader.read(line);
    const { length } = cells;
    for (let column = 0; column < Math.min(length, width) && row < height; column++)
      shape.bits[row * shape.wordsPerRow + (column >> 5)]! |= bitOf[cells[column]!]! << column;
    if (row++ === 0) firstLength = length;
    // Where a mark stands for empty, a short row has lost a cell, and there is no telling which.
    if (isOnBlanks || length === firstLength) continue;
    if (text === '')
      throw inputErrorAt(input, offset, 'expected a row of the grid, found an empty line');
    const place = separator ? text.length : Math.min(length, firstLength);
    throw inputErrorAt(
      input,
      offset + place,
      `expected a row of length ${firstLength}, like the first, found length ${length}`,
    );
  }
  return shape;
}

/** A drawing that is copied from a chat comes between Markdown fences. */
export function isFence(line: string): boolean {
  // A fence may name a language, but `XXXX` or `0110` is the first row.
  return /^```\w*\s*$/.test(line) && !/^```([xo\d_]+|(\w)\2+)\s*$/i.test(line);
}

/** The lines from the first to the last that has something, less their common indentation. */
function* rowsOf(input: string, separator?: string): Generator<Row, void> {
  const isContent = separator === '\t' ? /[\S\t]/ : /\S/;
  const lines = function* (): Generator<Row, void> {
    // Excel may name its separator on a line of its own.
    const start = /^\uFEFF?(sep=.\r?\n)?/.exec(input)![0].length;
    for (let offset = start, end; offset < input.length; offset = end + 1) {
      end = (input.indexOf('\n', offset) + 1 || input.length + 1) - 1;
      const text = input.slice(offset, end);
      if (!isFence(text)) yield { text, offset };
    }
  };
  let [first, last, indent] = [Infinity, 0, Infinity];
  for (const { text, offset } of lines()) {
    const start = text.search(isContent);
    if (start >= 0)
      [first, last, indent] = [Math.min(first, offset), offset, Math.min(indent, start)];
  }
  for (const { text, offset } of lines()) {
    if (offset < first || offset > last) continue;
    const trimmed = separator === '\t' ? text : text.trimEnd();
    yield { text: trimmed.slice(indent), offset: offset + Math.min(indent, text.length) };
  }
}

function survey(input: string, separator?: string): Survey {
  const reader = new CellReader(separator);
  const [whole, marked] = [
    { width: 0, height: 0 },
    { width: 0, height: 0 },
  ];
  let [emptyLines, isRagged] = [0, false];
  for (const line of rowsOf(input, separator)) {
    const cells = reader.read(line);
    const markedWidth = cells.findLastIndex((cell) => reader.sightings[cell]!.mark !== BLANK) + 1;
    if (line.text === '') emptyLines++;
    if (whole.height++ > 0 && cells.length !== whole.width) isRagged = true;
    whole.width = Math.max(whole.width, cells.length);
    marked.width = Math.max(marked.width, markedWidth);
    if (markedWidth > 0) marked.height = whole.height;
  }
  return { separator, reader, whole, marked, emptyLines, isRagged };
}

/** With a separator that every row could have been saved with, if there is one. */
function separatedSurvey(input: string, named: readonly string[] = []): Survey | undefined {
  for (const separator of [',', ';', '\t', ' ']) {
    if (named.includes(separator) || !input.includes(separator)) continue;
    // Most drawings on spaces show at once that those are no separators.
    if (separator === ' ' && /\S {2,}\S/.test(input.slice(0, 5000))) continue;
    const found = survey(input, separator);
    if (isSeparated(found)) return found;
  }
  return undefined;
}

function isSeparated({ separator, reader, whole, emptyLines, isRagged }: Survey): boolean {
  const kinds = reader.sightings.filter(({ mark }) => /^(\S|true|false)$/u.test(mark));
  const total = (some: Sighting[]): number => some.reduce((sum, { count }) => sum + count, 0);
  const blanks = total(reader.sightings.filter(({ mark }) => mark === BLANK));
  const words = total(reader.sightings) - total(kinds) - blanks;
  // A few longer cells in a spreadsheet are slips, to be reported as such.
  if (separator !== ' ') return 4 * words <= total(kinds);
  // Spaces separate only where they cannot mean "empty".
  if (words > 0 || blanks > emptyLines || kinds.length === 0) return false;
  if (kinds.length > 1) return true;
  if (isRagged || whole.width === 1) return false;
  if (kinds[0]!.mark === '1') return true;
  const advice = `remove them, or for stripes add --symbols ${quote(` ${kinds[0]!.mark}`)}`;
  throw new InputError(
    `it is unclear whether the spaces are empty cells or only separate the cells; ${advice}`,
  );
}
