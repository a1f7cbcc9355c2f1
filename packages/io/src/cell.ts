import { checkOptions, describe, isList, wrongCall } from './misuse.ts';

/**
 * A row and a column, each counted from 0 at the top left.
 * @example
 * grid('..\n.S').find('S') // [1, 1]
 */
export type Cell = [row: number, column: number];

/** Any array of numbers. A parameter has this type so that one from `ints` or `map` needs no cast. */
export type Point = readonly number[];

export type NeighbourOptions = { diagonals?: boolean };

export function checkCell(cell: unknown): asserts cell is Readonly<Cell> {
  const isPair = isList(cell) && cell.length === 2;
  if (!isPair || !Number.isInteger(cell[0]) || !Number.isInteger(cell[1])) throw noCell(cell);
}

/** A quicker check than `checkCell`, for callers that look at the two items themselves. */
export function checkPair(cell: Point): void {
  if (typeof cell !== 'object' || cell?.length !== 2) throw noCell(cell);
}

/** Unlike `checkCell`, this lets a fraction or NaN pass. It counts as outside every grid. */
export function checkNumbers(row: unknown, column: unknown): void {
  if (typeof row !== 'number' || typeof column !== 'number') checkCell([row, column]);
}

/** The error for something that was given as a cell, and is not one. */
export function noCell(given: unknown): RangeError {
  const isLonger = isList(given) && given.length > 2;
  const advice = isLonger ? '; of a longer state, pass slice(0, 2)' : '';
  return new RangeError(
    `a cell is two whole numbers, [row, column], not ${describe(given)}${advice}`,
  );
}

/** Reads the option `diagonals`. A caller that may be a callback leaves out the index first. */
export function hasDiagonals(options: NeighbourOptions | undefined): boolean {
  if (options === undefined) return false;
  if (options?.diagonals !== undefined) return Boolean(options.diagonals);
  const example = '{ diagonals: true }';
  if (typeof options === 'number')
    throw wrongCall('the options are an object', options, `write ${example}`);
  checkOptions(options, ['diagonals'], example);
  return false;
}

/** The four or eight neighbours of a cell, clockwise from the one above. */
export function pointsAround(row: number, column: number, withDiagonals: boolean): Cell[] {
  const up = row - 1;
  const down = row + 1;
  const left = column - 1;
  const right = column + 1;
  // prettier-ignore
  return withDiagonals
    ? [[up, column], [up, right], [row, right], [down, right], [down, column], [down, left], [row, left], [up, left]]
    : [[up, column], [row, right], [down, column], [row, left]];
}
