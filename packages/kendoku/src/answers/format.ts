import type { Solution } from '../model/puzzle.ts';

/** Each value right-aligned in five columns, a row a line. */
export function formatGrid(grid: readonly (readonly number[])[]): string {
  return grid.map((row) => row.map((value) => String(value).padStart(5)).join('')).join('\n');
}

export function toRows(solution: Solution): number[][] {
  const size = Math.sqrt(solution.length);
  return Array.from({ length: size }, (_, row) => solution.slice(row * size, (row + 1) * size));
}
