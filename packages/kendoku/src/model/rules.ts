// The rules as they are stated, with no thought for speed.
import { type Cage, type Operator, type Puzzle, rowAndColumn, type Solution } from './puzzle.ts';

/** What each operator makes of some digits. Undefined where that is no whole number from 0 up. */
export function resultsOf(
  digits: readonly number[],
): Record<Exclude<Operator, '?'>, bigint | undefined> {
  const largest = BigInt(Math.max(...digits));
  const sum = digits.reduce((total, digit) => total + BigInt(digit), 0n);
  const product = digits.reduce((total, digit) => total * BigInt(digit), 1n);
  const [othersSum, othersProduct] = [sum - largest, product / largest];
  return {
    '+': sum,
    '*': product,
    '-': largest >= othersSum ? largest - othersSum : undefined,
    '/': largest % othersProduct === 0n ? largest / othersProduct : undefined,
    ' ': digits.length === 1 ? largest : undefined,
  };
}

/** Whether a cage's digits, all filled in, give its target. */
export function meetsClue({ operator, target }: Cage, digits: readonly number[]): boolean {
  const results = resultsOf(digits);
  return (operator === '?' ? Object.values(results) : [results[operator]]).includes(BigInt(target));
}

export function isSolution({ size, cages }: Puzzle, digits: Solution): boolean {
  if (digits.length !== size * size) return false;
  const uses = digits.flatMap((digit, cell) => {
    const [row, column] = rowAndColumn(cell, size);
    return [`${digit} in row ${row}`, `${digit} in column ${column}`];
  });
  const digitsOf = ({ cells }: Cage): number[] => cells.map((cell) => digits[cell]!);
  return (
    digits.every((digit) => Number.isInteger(digit) && digit >= 1 && digit <= size) &&
    new Set(uses).size === uses.length &&
    cages.every((cage) => meetsClue(cage, digitsOf(cage)))
  );
}
