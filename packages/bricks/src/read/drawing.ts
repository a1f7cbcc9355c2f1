// A drawing as a person makes it: two marks, or one on blanks, typed or from a spreadsheet.
// It is gone through twice, for its marks and then for its cells, and so is never held as cells.
import { expectedAt, InputError, inputErrorAt, quote, type Row } from '@p/io';
import { blankShape, flip, type Shape } from '../shape.ts';
import { BLANK, filledMarks, type Sighting } from './marks.ts';

/** Calls `visit` for each cell of a row, and returns their number. */
type Splitter = (
  text: string,
  visit: (mark: string, column: number, index: number) => void,
) => number;

/** More than a title or a header holds, so that those get the blame and not the marks after them. */
const MAX_MARKS = 256;
/** Other spaces, which chats and web pages do not collapse. */
const BLANKS = '\u00A0\u2002\u2003\u2007\u2800\u3000';

export function readDrawing(input: string, named?: [empty: string, filled: string]): Shape {
  const loneReturn = input.search(/\r[^\r\n]/);
  if (loneReturn >= 0) throw expectedAt(input, loneReturn, 'the end of the line');
  const separator = separatorOf(input, named);
  const split = separator ? cellsBetween(separator) : characters;
  const rows = (): Iterable<Row> => rowsOf(input, separator);

  const marks = new Map<string, Sighting>();
  const whole = { width: 0, height: 0 };
  const marked = { width: 0, height: 0 };
  for (const { text, offset } of rows()) {
    const cells = split(text, (mark, column, index) => {
      if (mark !== BLANK) {
        marked.width = Math.max(marked.width, column + 1);
        marked.height = whole.height + 1;
      }
      const seen = marks.get(mark);
      if (seen) seen.count++;
      else if (marks.size < MAX_MARKS) marks.set(mark, { mark, offset: offset + index, count: 1 });
    });
    whole.height++;
    whole.width = Math.max(whole.width, cells);
  }
  if (marks.size === 0 || !/\S/.test(input)) throw expectedAt('', 0, 'a grid');
  const { filled, isOnBlanks } = filledMarks(input, [...marks.values()], {
    named,
    isSeparated: !!separator,
  });

  // Where a mark stands for empty, the blank cells to the right and below are only a sheet's margin.
  const { width, height } = separator && !isOnBlanks && !filled.includes(BLANK) ? marked : whole;
  const shape = blankShape(width, height);
  let [row, firstLength] = [0, 0];
  for (const { text, offset } of rows()) {
    const length = split(text, (mark, column) => filled.includes(mark) && flip(shape, row, column));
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

/** The lines from the first to the last that has something, less their common indentation. */
function* rowsOf(input: string, separator?: string): Generator<Row, void> {
  const isContent = separator === '\t' ? /[\S\t]/ : /\S/;
  const lines = function* (): Generator<Row, void> {
    // Excel may name its separator on a line of its own.
    const start = /^\uFEFF?(sep=.\r?\n)?/.exec(input)![0].length;
    for (let offset = start, end; offset < input.length; offset = end + 1) {
      end = (input.indexOf('\n', offset) + 1 || input.length + 1) - 1;
      const text = input.slice(offset, end);
      // A drawing that is copied from a chat comes between Markdown fences.
      if (!/^```\w*\s*$/.test(text)) yield { text, offset };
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

/** One that every row could have been saved with. Spaces separate only where they cannot mean "empty". */
function separatorOf(input: string, named: readonly string[] = []): string | undefined {
  const isSeparatedBy = (separator: string): boolean => {
    const kinds = new Set<string>();
    const widths = new Set<number>();
    let [marks, words] = [0, 0];
    for (const { text } of rowsOf(input, separator)) {
      const width = cellsBetween(separator)(text, (mark) => {
        if (mark === BLANK) words += Number(separator === ' ' && text !== '');
        else if (!/^(.|true|false)$/u.test(mark)) words++;
        else {
          marks++;
          if (kinds.size < MAX_MARKS) kinds.add(mark);
        }
      });
      widths.add(width);
    }
    // A few longer cells in a spreadsheet are slips, to be reported as such.
    if (separator !== ' ') return 4 * words <= marks;
    if (words > 0 || kinds.size !== 1) return words === 0 && kinds.size > 1;
    if (widths.size > 1 || widths.has(1)) return false;
    const [mark] = [...kinds] as [string];
    if (mark === '1') return true;
    const advice = `remove them, or for stripes add --symbols ${quote(` ${mark}`)}`;
    throw new InputError(
      `it is unclear whether the spaces are empty cells or only separate the cells; ${advice}`,
    );
  };
  return [',', ';', '\t', ' '].find(
    (separator) =>
      !named.includes(separator) && input.includes(separator) && isSeparatedBy(separator),
  );
}

const characters: Splitter = (text, visit) => {
  let [column, index] = [0, 0];
  for (const character of text) {
    // An emoji may be followed by a selector for how to show it.
    if (character !== '\uFE0F' && character !== '\uFE0E')
      visit(character > '~' && BLANKS.includes(character) ? BLANK : character, column++, index);
    index += character.length;
  }
  return column;
};

function cellsBetween(separator: string): Splitter {
  return (text, visit) => {
    let column = 0;
    for (let index = 0, end; index <= text.length; index = end + 1) {
      end = (text.indexOf(separator, index) + 1 || text.length + 1) - 1;
      visit(markIn(text.slice(index, end).trim()), column++, index);
    }
    return column;
  };
}

function markIn(cell: string): string {
  if (cell.length < 2) return cell || BLANK;
  // Programs write numbers as 1.0 or 1.000e+00.
  const mark = cell
    .replace(/^"(.*)"$/, '$1')
    .replace('\uFE0F', '')
    .trim()
    .replace(/^([01])(\.0+)?(e\+?0+)?$/i, '$1');
  return mark.length > 2 ? mark.toLowerCase() : mark || BLANK;
}
