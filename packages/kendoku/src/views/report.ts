import { formatGrid, toRows } from '../answers/format.ts';
import type { KendokuOptions } from '../options.ts';
import type { Solution } from '../model/puzzle.ts';
import { readPuzzles } from '../read/index.ts';
import { Refusal } from '../read/refusal.ts';
import { firstSolutions } from '../solve.ts';

const CHECKS = ['Integrity', 'Validity', 'Solution'];

/** The three checks, then the grid if there is one. A check that fails takes the later ones along. */
export function report(input: string, given?: KendokuOptions): string {
  try {
    return firstSolutions(readPuzzles(input, given))
      .map((solution) => verdicts(solution ? 3 : 2, solution))
      .join('\n\n');
  } catch (error) {
    const { cause } = error as Error;
    const check = cause instanceof Refusal && cause.kind;
    if (check !== 'integrity' && check !== 'validity') throw error;
    return verdicts(check === 'integrity' ? 0 : 1);
  }
}

function verdicts(passed: number, solution?: Solution): string {
  const lines = CHECKS.map(
    (name, index) => `${name} check : ${index < passed ? 'PASSED' : 'FAILED'}`,
  );
  return [...lines, ...(solution ? [formatGrid(toRows(solution))] : [])].join('\n');
}
