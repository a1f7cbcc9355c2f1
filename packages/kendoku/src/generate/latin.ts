import type { Random } from '@p/puzzle';
import type { Solution } from '../model/puzzle.ts';

/**
 * A random Latin square, a row at a time. A row is a matching of columns to the digits that they
 * still lack, and by Hall's theorem one always exists, so no row is ever taken back.
 */
export function randomLatinSquare(size: number, random: Random): Solution {
  const columns = [...new Array<number>(size).keys()];
  let lacking = columns.map(() => columns.map((index) => index + 1));
  return columns.flatMap(() => {
    const choices = lacking.map((digits) => random.shuffled(digits));
    const columnOf = new Map<number, number>();
    const row = new Array<number>(size);
    const assign = (column: number, tried: Set<number>): boolean =>
      choices[column]!.some((digit) => {
        if (tried.has(digit)) return false;
        const holder = columnOf.get(digit);
        if (holder !== undefined && !assign(holder, tried.add(digit))) return false;
        columnOf.set(digit, column);
        row[column] = digit;
        return true;
      });
    for (const column of random.shuffled(columns)) assign(column, new Set());
    lacking = lacking.map((digits, column) => digits.filter((digit) => digit !== row[column]));
    return row;
  });
}
