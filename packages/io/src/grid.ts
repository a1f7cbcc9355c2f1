import { lines, nonBlankLines } from './lines.ts';
import { emptyRow, noRows, raggedRow } from './rectangle.ts';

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
  neighbours(row: number, column: number, options?: { diagonals?: boolean }): Cell[];
  /** Every cell, or every cell that holds `character`, in reading order. */
  cells(character?: string): Cell[];
}

// prettier-ignore
const COMPASS: Cell[] = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];
const SIDES = COMPASS.filter(([down, right]) => down === 0 || right === 0);

/** The text as a grid. A space is a cell, except in padding to the right of the widest row. */
export function grid(text: string): Grid {
  const rows = parseRows(text);
  const at = (row: number, column: number): string | undefined => rows[row]?.[column];
  const inBounds = (row: number, column: number): boolean => at(row, column) !== undefined;
  return {
    width: rows[0]!.length,
    height: rows.length,
    rows,
    at,
    inBounds,
    neighbours: (row, column, { diagonals = false } = {}) =>
      (diagonals ? COMPASS : SIDES)
        .map(([down, right]): Cell => [row + down, column + right])
        .filter((cell) => inBounds(...cell)),
    cells: (character) =>
      rows.flatMap((cells, row) =>
        cells.flatMap((found, column): Cell[] =>
          character === undefined || found === character ? [[row, column]] : [],
        ),
      ),
  };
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
