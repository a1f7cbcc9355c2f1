// Gauss-Jordan elimination in whole numbers. By Bareiss's rule each step divides exactly by the last
// pivot, so no entry grows past the size of a determinant. It takes O(n^3) operations.
import { checkNoMore, isList, wrongCall } from '@p/io/for-kit';
import { type Integer, toBigInt } from './exact.ts';
import { toPublicFraction, type Fraction, fraction } from './fraction.ts';

/**
 * Solves linear equations exactly. Each row is its coefficients and then its total. Undefined if nothing fits.
 * @example
 * solveLinear([[1, 1, 3], [1, -1, 0]]).map(String) // ['3/2', '3/2']
 */
export function solveLinear(equations: readonly (readonly Integer[])[]): Fraction[] | undefined;
export function solveLinear(
  equations: readonly (readonly Integer[])[],
  extra?: unknown,
): Fraction[] | undefined {
  const takes = 'solveLinear takes one list of rows, each of which ends in its total';
  if (!isList(equations) || !equations.every(isList)) throw wrongCall(takes, equations);
  checkNoMore(extra, takes);
  const rows = equations.map((row) => [...row].map((value) => toBigInt(value, 'solveLinear')));
  const unknowns = (rows[0]?.length ?? 1) - 1;
  if (rows.some(({ length }) => length !== unknowns + 1)) {
    throw new RangeError('solveLinear needs rows of one length');
  }
  // For each unknown, pick a row that has it (the pivot row), and remove it from all other rows.
  // The pivot rows are moved to the top.
  let pivots = 0;
  let lastPivot = 1n;
  for (let column = 0; column < unknowns; column++) {
    const found = rows.findIndex((row, at) => at >= pivots && row[column] !== 0n);
    if (found < 0) continue;
    [rows[pivots], rows[found]] = [rows[found]!, rows[pivots]!];
    const pivotRow = rows[pivots]!;
    const pivot = pivotRow[column]!;
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = row[column]!;
      for (let at = 0; at < row.length; at++) {
        row[at] = (row[at]! * pivot - factor * pivotRow[at]!) / lastPivot;
      }
    }
    lastPivot = pivot;
    pivots++;
  }
  // Each row without a pivot now says that 0 equals its total.
  if (rows.slice(pivots).some((row) => row[unknowns] !== 0n)) return undefined;
  // Returning undefined would look like "no solution", and so silently give a wrong answer.
  if (pivots < unknowns) throw new RangeError('these equations have endlessly many solutions');
  return rows.slice(0, pivots).map((row, unknown) => {
    const total = row[unknowns]!;
    return toPublicFraction(fraction(total, row[unknown]!));
  });
}
