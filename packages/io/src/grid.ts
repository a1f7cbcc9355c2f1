import { InputError } from './errors.ts';
import { nonBlankLines, splitLines } from './lines.ts';
import { emptyRow, noRows, raggedRow } from './rectangle.ts';
import { quote } from './show.ts';

/** Counted from 0 at the top left. */
export type Cell = [row: number, column: number];

/** A rectangle of characters. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** `rows[row][column]`. Writing to it changes the grid. */
  readonly rows: string[][];
  inBounds(row: number, column: number): boolean;
  /** The character there, or undefined outside the grid. */
  at(row: number, column: number): string | undefined;
  /** The adjacent cells inside the grid, clockwise from the one above. */
  neighbours(row: number, column: number, options?: Adjacency): Cell[];
  /** The same by cell: `map.neighbours([0, 0])` is [[0, 1], [1, 0]]. */
  neighbours(cell: Place, options?: Adjacency): Cell[];
  /** Every cell, or every cell that holds `character`, in reading order. */
  cells(character?: string): Cell[];
  /** The first cell that holds `character`: `map.find('S')`. Throws if none does. */
  find(character: string): Cell;
  /** The character in a cell, or undefined outside the grid: `map.get([0, 2]) === '#'`. */
  get(cell: Place): string | undefined;
  /** Changes a cell: `map.set([0, 2], '.')`. Throws outside the grid. */
  set(cell: Place, character: string): void;
  /** A grid of its own to change: `const next = map.copy()`. */
  copy(): Grid;
  /** A copy, a quarter turn clockwise: `grid('ab').rotate()` is a over b. */
  rotate(): Grid;
  /** A copy whose rows are the columns: `map.transpose().rows[0]` is the first column. */
  transpose(): Grid;
  /** The rows as lines: `String(map)`. */
  toString(): string;
}

/** A cell, as any array of numbers, so that one from `ints` or `map` needs no cast. */
type Place = readonly number[];
type Adjacency = { diagonals?: boolean };

/** Makes a grid a value to `@p/kit`, and shows it as its picture. */
const GRID = {
  [Symbol.for('@p/kit.kind')]: 'grid',
  [Symbol.for('nodejs.util.inspect.custom')](this: Grid): string {
    return this.toString();
  },
};

/**
 * The text as a grid. With `pad`, the text may be ragged, and short rows are filled up.
 * @example
 * grid('ab\nc', { pad: '.' }).get([1, 1]) // '.'
 */
export function grid(text: string, options: { pad: string }): Grid;
/**
 * The text as a grid. A space is a cell, except to the right of the widest row.
 * @example
 * grid('ab\ncd').at(1, 0) // 'c'
 */
export function grid(text: string): Grid;
export function grid(text: string, { pad }: { pad?: string } = {}): Grid {
  return gridOf(pad === undefined ? parseRows(text) : paddedRows(text, pad));
}

/** Its functions need no `this`, so that `cells.map(map.get)` works. */
function gridOf(rows: string[][]): Grid {
  const width = rows[0]!.length;
  // Reading an array outside its bounds works too, but makes V8 give up its fast code.
  const at = (row: number, column: number): string | undefined =>
    row >= 0 && row < rows.length && column >= 0 && column < width
      ? rows[row]?.[column]
      : undefined;
  const inBounds = (row: number, column: number): boolean => at(row, column) !== undefined;
  const columns = (): string[][] => rows[0]!.map((_, column) => rows.map((row) => row[column]!));

  function get(cell: Place): string | undefined {
    if (cell.length !== 2) throw noCell(cell);
    return at(cell[0]!, cell[1]!);
  }

  function set(cell: Place, character: string): void {
    if (get(cell) === undefined) throw new RangeError(`[${cell.join(', ')}] is outside the grid`);
    if (typeof character !== 'string' || character === '') {
      throw new TypeError(
        `a cell holds a character, not ${JSON.stringify(character)}; for a cell that may be outside, write get(cell) ?? '.'`,
      );
    }
    rows[cell[0]!]![cell[1]!] = character;
  }

  function neighbours(
    first: number | Place,
    second?: number | Adjacency,
    third?: Adjacency,
  ): Cell[] {
    if (typeof first === 'number') return cellsBeside(first, second as number, third?.diagonals);
    if (first.length !== 2) throw noCell(first);
    return cellsBeside(first[0]!, first[1]!, (second as Adjacency | undefined)?.diagonals);
  }

  function cellsBeside(row: number, column: number, hasDiagonals: boolean | undefined): Cell[] {
    const up = row - 1,
      down = row + 1,
      left = column - 1,
      right = column + 1;
    // prettier-ignore
    const all: Cell[] = hasDiagonals
      ? [[up, column], [up, right], [row, right], [down, right], [down, column], [down, left], [row, left], [up, left]]
      : [[up, column], [row, right], [down, column], [row, left]];
    const isInner = up >= 0 && left >= 0 && down < rows.length && right < width;
    return isInner ? all : all.filter((cell) => inBounds(cell[0], cell[1]));
  }

  function cells(character?: string): Cell[] {
    const found: Cell[] = [];
    for (let row = 0; row < rows.length; row++) {
      const line = rows[row]!;
      for (let column = 0; column < width; column++) {
        if (character === undefined || line[column] === character) found.push([row, column]);
      }
    }
    if (found.length > 0 || (typeof character === 'string' && [...character].length === 1))
      return found;
    throw new RangeError(
      `cells takes one character, not ${quote(String(character))}; for several, filter cells() by get`,
    );
  }

  function find(character: string): Cell {
    const row = rows.findIndex((line) => line.includes(character));
    if (row < 0) throw new InputError(`expected a ${quote(character)} in the grid, found none`);
    return [row, rows[row]!.indexOf(character)];
  }

  return {
    __proto__: GRID,
    width,
    height: rows.length,
    rows,
    at,
    inBounds,
    cells,
    neighbours,
    find,
    get,
    set,
    copy: () => gridOf(rows.map((row) => row.slice())),
    rotate: () => gridOf(columns().map((column) => column.reverse())),
    transpose: () => gridOf(columns()),
    toString: () => rows.map((row) => row.join('')).join('\n'),
  } as Grid;
}

function noCell(cell: Place): RangeError {
  return new RangeError(
    `a cell is [row, column], not [${String(cell)}]; of a longer state, pass slice(0, 2)`,
  );
}

/**
 * The lines from the first row to the last, and the number of the first. `isRow` decides about a line of
 * spaces at either end.
 */
function rowsIn(
  text: string,
  isRow: (blank: string, filled: string[]) => boolean,
): [rows: string[][], line: number] {
  const all = splitLines(text.replace(/^\uFEFF/, ''));
  const hasContent = (line: string): boolean => line.trim() !== '';
  let [start, end] = [all.findIndex(hasContent), all.findLastIndex(hasContent) + 1];
  if (start < 0) throw noRows(text);
  const filled = all.slice(start, end);
  while (all[start - 1] && isRow(all[start - 1]!, filled)) start--;
  while (all[end] && isRow(all[end]!, filled)) end++;
  const split = /[\ud800-\udbff]/.test(text)
    ? (line: string) => [...line]
    : (line: string) => line.split('');
  return [all.slice(start, end).map(split), start + 1];
}

/** A line of spaces is a row only if other rows have spaces as cells, and it is as wide as they are. */
function isRowOfSpaces(blank: string, filled: string[]): boolean {
  const trimmed = filled.map((line) => line.trimEnd());
  return (
    trimmed.some((line) => line.includes(' ')) &&
    trimmed.every((line) => line.length <= blank.length)
  );
}

function paddedRows(text: string, pad: string): string[][] {
  if ([...pad].length !== 1) throw new RangeError(`pad is one character, not ${quote(pad)}`);
  const [rows] = rowsIn(text, pad === ' ' ? () => true : isRowOfSpaces);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return rows.map((row) => row.concat(new Array<string>(width - row.length).fill(pad)));
}

function parseRows(text: string): string[][] {
  // This throws, with the cause, if the first line has a lone CR.
  nonBlankLines(text).next();
  const [rows, firstLine] = rowsIn(text, isRowOfSpaces);
  const filledLength = (row: string[]): number => row.findLastIndex((cell) => cell.trim()) + 1;
  const widest = rows.reduce((most, row) => Math.max(most, filledLength(row)), 0);
  const width = Math.min(widest, rows[0]!.length);
  return rows.map((row, index) => {
    const line = firstLine + index;
    if (row.length === 0) throw emptyRow(text, line);
    const found = Math.max(filledLength(row), Math.min(row.length, width));
    if (found !== width) throw raggedRow(text, { line, indent: 0, width, found });
    return row.length === width ? row : row.slice(0, width);
  });
}
