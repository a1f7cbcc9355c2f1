import { Grid } from './grid.ts';
import { nonBlankLines, splitLines } from './lines.ts';
import { checkOptions, describe, isList, wrongCall } from './misuse.ts';
import { emptyRow, noRows, raggedRow } from './rectangle.ts';

// For an argument of type `any`, TypeScript picks the first overload. So that one gives a grid of text.
/**
 * Lines as a grid, just as their text would be.
 * @example
 * grid(['ab', 'cd']).width // 2
 */
export function grid(lines: readonly string[]): Grid;
/**
 * A grid of the given cells, of any type. The rows are copied.
 * @example
 * grid([[1, 2], [3, 4]]).get([1, 0]) // 3
 * grid([[1, 2], [3]], { pad: 0 }).get([1, 1]) // 0
 */
export function grid<T>(rows: readonly (readonly T[])[], options?: { pad: T }): Grid<T>;
/**
 * Text, or its lines, as a grid. With `pad`, it may be ragged, and short rows are filled up.
 * @example
 * grid('ab\nc', { pad: '.' }).get([1, 1]) // '.'
 */
export function grid(text: string | readonly string[], options: { pad: string }): Grid;
/**
 * The text as a grid. A space is a cell, except to the right of the widest row.
 * @example
 * grid('ab\ncd').at(1, 0) // 'c'
 */
export function grid(text: string): Grid;
export function grid(
  source: unknown,
  options: { pad?: unknown } | undefined = undefined,
): Grid<unknown> {
  checkOptions(options, ['pad'], "grid(text, { pad: '.' })");
  const pad = options?.pad;
  const text = isLines(source) ? source.join('\n') : source;
  if (typeof text !== 'string') return new Grid(copiedRows(source, pad), false);
  return new Grid(pad === undefined ? parseRows(text) : paddedRows(text, pad), true);
}

function isLines(source: unknown): source is string[] {
  if (!Array.isArray(source) || !source.every((line) => typeof line === 'string')) return false;
  const block = source.find((line) => line.trimEnd().includes('\n'));
  if (block === undefined) return true;
  throw wrongCall('grid takes single lines', block, 'for several grids, write blocks.map(grid)');
}

function copiedRows(source: unknown, pad: unknown): unknown[][] {
  if (!Array.isArray(source) || !source.every(isList)) {
    throw wrongCall('grid takes text, its lines, or an array of rows', source);
  }
  const given = source.map((row) => Array.from(row));
  const rows = pad === undefined ? given : filledUp(given, pad);
  const width = rows[0]!.length;
  if (width === 0) throw wrongCall('a grid needs a cell in its first row', source);
  rows.forEach((cells, row) => {
    if (cells.length !== width) {
      throw new RangeError(
        `row ${row} has ${cells.length} cells, and the first has ${width}; to fill rows up, add { pad }`,
      );
    }
    if (cells.includes(undefined)) {
      throw new TypeError(`row ${row} holds undefined, which means outside the grid; use null`);
    }
  });
  return rows;
}

function filledUp<T>(rows: T[][], pad: T): T[][] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return rows.map((row) => row.concat(new Array<T>(width - row.length).fill(pad)));
}

/**
 * Splits the text into rows of characters, without the blank lines before and after the grid.
 * A line of only spaces at either end is kept if `isRow` says so. `firstLine` counts from 1.
 */
function rowsIn(
  text: string,
  isRow: (blank: string, filled: string[]) => boolean,
): { rows: string[][]; firstLine: number } {
  const all = splitLines(text.replace(/^\uFEFF/, ''));
  const hasContent = (line: string): boolean => line.trim() !== '';
  let start = all.findIndex(hasContent);
  let end = all.findLastIndex(hasContent) + 1;
  if (start < 0) throw noRows(text);
  const filled = all.slice(start, end);
  while (all[start - 1] && isRow(all[start - 1]!, filled)) start--;
  while (all[end] && isRow(all[end]!, filled)) end++;
  // `split` is faster than spreading, but would cut an emoji in two.
  const hasSurrogates = /[\ud800-\udbff]/.test(text);
  const rows = all.slice(start, end).map((line) => (hasSurrogates ? [...line] : line.split('')));
  return { rows, firstLine: start + 1 };
}

/** A line of spaces is a row only if other rows have spaces as cells, and it is as wide as they are. */
function isRowOfSpaces(blank: string, filled: string[]): boolean {
  const trimmed = filled.map((line) => line.trimEnd());
  return (
    trimmed.some((line) => line.includes(' ')) &&
    trimmed.every((line) => line.length <= blank.length)
  );
}

function paddedRows(text: string, pad: unknown): string[][] {
  if (typeof pad !== 'string' || [...pad].length !== 1) {
    throw new RangeError(`pad is one character, not ${describe(pad)}`);
  }
  const { rows } = rowsIn(text, pad === ' ' ? () => true : isRowOfSpaces);
  return filledUp(rows, pad);
}

function parseRows(text: string): string[][] {
  // This throws, with the cause, if the first line has a lone CR.
  nonBlankLines(text).next();
  const { rows, firstLine } = rowsIn(text, isRowOfSpaces);
  const trimmedLength = (row: string[]): number => row.findLastIndex((cell) => cell.trim()) + 1;
  const widest = rows.reduce((most, row) => Math.max(most, trimmedLength(row)), 0);
  const width = Math.min(widest, rows[0]!.length);
  return rows.map((row, index) => {
    const line = firstLine + index;
    if (row.length === 0) throw emptyRow(text, line);
    // Spaces at the end of a row count as cells up to the grid's width, and no further.
    const found = Math.max(trimmedLength(row), Math.min(row.length, width));
    if (found !== width) throw raggedRow(text, { line, indent: 0, width, found });
    return row.length === width ? row : row.slice(0, width);
  });
}
