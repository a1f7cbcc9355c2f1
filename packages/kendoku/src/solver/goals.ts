// Every clue is a choice among sums and products. If the largest digit is L, then "L minus the
// others is t" says that all of them add up to 2L - t, and "L over the others is t" says that they
// multiply to L^2 / t. The rest of the solver therefore knows only two operators.
import type { Cage, Target } from '../puzzle.ts';

export interface Goal {
  kind: 'sum' | 'product';
  total: Target;
  /** The digit that has to be the largest in the cage, or 0 for any. */
  largest: number;
}

/** The cage is right exactly when one of these is met. */
export function goalsOf({ operator, target }: Cage, size: number): Goal[] {
  const allows = (wanted: string): boolean => operator === wanted || operator === '?';
  const goals: Goal[] = [];
  if (allows('+') || operator === ' ') goals.push({ kind: 'sum', total: target, largest: 0 });
  if (allows('*')) goals.push({ kind: 'product', total: target, largest: 0 });
  if (typeof target === 'bigint') return goals;
  for (let largest = Math.max(target, 1); largest <= size; largest++) {
    if (allows('-')) goals.push({ kind: 'sum', total: 2 * largest - target, largest });
    if (allows('/') && largest % target === 0) {
      goals.push({ kind: 'product', total: (largest * largest) / target, largest });
    }
  }
  return goals;
}
