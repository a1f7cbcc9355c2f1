// Every clue is a choice among sums and products. If the largest digit is L, then "L minus the
// others is t" says that all of them add up to 2L - t, and "L over the others is t" says that they
// multiply to L^2 / t. The rest of the solver therefore knows only two operators.
import { ARITHMETIC, type Cage, type Operator, type Target } from '../model/puzzle.ts';

export interface Goal {
  kind: 'sum' | 'product';
  total: Target;
  /** The digit that has to be the largest in the cage, if it matters. */
  largest: number | undefined;
}

const GOALS: Record<Operator, (target: Target, size: number) => Goal[]> = {
  '+': (total) => [{ kind: 'sum', total, largest: undefined }],
  '*': (total) => [{ kind: 'product', total, largest: undefined }],
  '-': (target, size) =>
    digitsFrom(target, size).map((largest) => ({
      kind: 'sum',
      total: 2 * largest - Number(target),
      largest,
    })),
  '/': (target, size) =>
    digitsFrom(target, size)
      .filter((largest) => largest % Number(target) === 0)
      .map((largest) => ({
        kind: 'product',
        total: (largest * largest) / Number(target),
        largest,
      })),
  ' ': (target, size) => GOALS['+'](target, size),
  '?': (target, size) => ARITHMETIC.flatMap((operator) => GOALS[operator](target, size)),
};

/** The cage is right exactly when one of these is met. */
export function goalsOf({ operator, target }: Cage, size: number): Goal[] {
  return GOALS[operator](target, size);
}

function digitsFrom(least: Target, size: number): number[] {
  const digits: number[] = [];
  for (let digit = Math.max(Number(least), 1); digit <= size; digit++) digits.push(digit);
  return digits;
}
