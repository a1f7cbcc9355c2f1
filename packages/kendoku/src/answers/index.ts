// How solutions and counts become the two parts' answers, for a file of one puzzle or of many.
import { formatGrid, toRows } from './format.ts';
import type { Solution } from '../model/puzzle.ts';

export const NO_SOLUTION = 'no solution';

export function gridsAnswer(solutions: (Solution | undefined)[]): string | null {
  const grids = solutions.map((solution) => (solution ? formatGrid(toRows(solution)) : null));
  return grids.length === 1
    ? (grids[0] ?? null)
    : grids.map((grid) => grid ?? NO_SOLUTION).join('\n\n');
}

export function countsAnswer(counts: number[], limit: number): number | string {
  const shown = counts.map((count) => (count < limit ? count : `at least ${limit}`));
  return shown.length === 1 ? shown[0]! : shown.join('\n');
}
