// The rules as they are stated, with no thought for speed.
import { type Cage, type Puzzle, rowAndColumn, type Solution } from './puzzle.ts';

/** Whether a cage's digits, all filled in, give its target. */
export function meetsClue({ operator, target }: Cage, digits: readonly number[]): boolean {
  const goal = BigInt(target);
  const largest = BigInt(Math.max(...digits));
  const sum = digits.reduce((total, digit) => total + BigInt(digit), 0n);
  const product = digits.reduce((total, digit) => total * BigInt(digit), 1n);
  const holds = {
    '+': sum === goal,
    '*': product === goal,
    '-': largest - (sum - largest) === goal,
    '/': largest === goal * (product / largest),
    ' ': digits.length === 1 && largest === goal,
  };
  return operator === '?' ? Object.values(holds).includes(true) : holds[operator];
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
