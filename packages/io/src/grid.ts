import { InputError } from './errors.ts';
import { lines, nonBlankLines } from './lines.ts';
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

// prettier-ignore
const COMPASS: Cell[] = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];
const SIDES = COMPASS.filter(([down, right]) => down === 0 || right === 0);

/** Ragged text as a grid, with short rows filled up: `grid('ab\nc', { pad: ' ' })`. */
export function grid(text: string, options: { pad: string }): Grid;
/** The text as a grid: `grid('ab\ncd').at(1, 0)` is 'c'. A space is a cell, except to the right of the widest row. */
export function grid(text: string): Grid;
export function grid(text: string, { pad }: { pad?: string } = {}): Grid {
  return gridOf(pad === undefined ? parseRows(text) : paddedRows(text, pad));
}

function gridOf(rows: string[][]): Grid {
  const at = (row: number, column: number): string | undefined => rows[row]?.[column];
  const inBounds = (row: number, column: number): boolean => at(row, column) !== undefined;
  const columns = (): string[][] => rows[0]!.map((_, column) => rows.map((row) => row[column]!));

  function neighbours(row: number, column: number, options?: Adjacency): Cell[] {
    const found: Cell[] = [];
    for (const step of options?.diagonals ? COMPASS : SIDES) {
      if (inBounds(row + step[0], column + step[1])) found.push([row + step[0], column + step[1]]);
    }
    return found;
  }

  function cells(character?: string): Cell[] {
    const found: Cell[] = [];
    rows.forEach((line, row) => {
      line.forEach((held, column) => (character ?? held) === held && found.push([row, column]));
    });
    return found;
  }

  return {
    width: rows[0]!.length,
    height: rows.length,
    rows,
    at,
    inBounds,
    cells,
    neighbours: (first: number | Place, second?: number | Adjacency, third?: Adjacency) =>
      typeof first === 'number'
        ? neighbours(first, second as number, third)
        : neighbours(first[0]!, first[1]!, second as Adjacency),
    find(character) {
      const row = rows.findIndex((line) => line.includes(character));
      if (row < 0) throw new InputError(`expected a ${quote(character)} in the grid, found none`);
      return [row, rows[row]!.indexOf(character)];
    },
    get: (cell) => at(cell[0]!, cell[1]!),
    set(cell, character) {
      const [row, column] = cell as Cell;
      if (!inBounds(row, column)) throw new RangeError(`[${row}, ${column}] is outside the grid`);
      rows[row]![column] = character;
    },
    copy: () => gridOf(rows.map((row) => [...row])),
    rotate: () => gridOf(columns().map((column) => column.reverse())),
    transpose: () => gridOf(columns()),
    toString: () => rows.map((row) => row.join('')).join('\n'),
  };
}

function paddedRows(text: string, pad: string): string[][] {
  const rows = lines(text.replace(/^\uFEFF/, '')).map((line) => Array.from(line));
  if (rows.length === 0) throw noRows(text);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return rows.map((row) => row.concat(new Array<string>(width - row.length).fill(pad)));
}

function parseRows(text: string): string[][] {
  const [first] = nonBlankLines(text);
  if (!first) throw noRows(text);
  const rows = lines(text.replace(/^\uFEFF/, '')).map((line) => Array.from(line));
  const filledLength = (row: string[]): number => row.findLastIndex((cell) => cell.trim()) + 1;
  const widest = rows.reduce((most, row) => Math.max(most, filledLength(row)), 0);
  const width = Math.min(widest, rows[0]!.length);
  return rows.map((row, index) => {
    const line = first.number + index;
    if (row.length === 0) throw emptyRow(text, line);
    const found = Math.max(filledLength(row), Math.min(row.length, width));
    if (found !== width) throw raggedRow(text, { line, indent: 0, width, found });
    return row.slice(0, width);
  });
}
