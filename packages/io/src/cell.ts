import { checkOptions, describe, isList } from './misuse.ts';

/** Counted from 0 at the top left. */
export type Cell = [row: number, column: number];

export type Adjacency = { diagonals?: boolean };

export function checkCell(cell: unknown): asserts cell is Readonly<Cell> {
  const isPair = isList(cell) && cell.length === 2;
  if (!isPair || !Number.isInteger(cell[0]) || !Number.isInteger(cell[1])) throw noCell(cell);
}

export function noCell(given: unknown): RangeError {
  const isLonger = isList(given) && given.length > 2;
  const advice = isLonger ? '; of a longer state, pass slice(0, 2)' : '';
  return new RangeError(
    `a cell is two whole numbers, [row, column], not ${describe(given)}${advice}`,
  );
}

export function hasDiagonals(options: Adjacency | undefined): boolean {
  if (options === undefined || typeof options === 'number') return false;
  if (options?.diagonals !== undefined) return Boolean(options.diagonals);
  checkOptions(options, ['diagonals'], '{ diagonals: true }');
  return false;
}

/** Clockwise from the one above. */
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
