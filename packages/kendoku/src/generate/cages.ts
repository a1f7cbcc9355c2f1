import type { Random } from '@p/puzzle';
import {
  ARITHMETIC,
  type Cage,
  neighbours,
  type Operator,
  type Solution,
} from '../model/puzzle.ts';

const CAGE_SIZES = [2, 2, 2, 2, 2, 3, 3, 3, 3, 4];
/**
 * Five cells can make one sum in thousands of ways, which tells a person nothing. Keen subtracts and
 * divides only two.
 */
const MOST_CELLS: Record<Operator, number> = { '+': 4, '*': 5, '-': 2, '/': 2, ' ': 1, '?': 0 };

/** Cuts the cells into connected cages, and gives each a clue that the solution meets. */
export function randomCages(
  cells: number[],
  solution: Solution,
  random: Random,
  operators: readonly Operator[] = ARITHMETIC,
): Cage[] {
  const largest = Math.max(...operators.map((operator) => MOST_CELLS[operator]));
  const size = Math.sqrt(solution.length);
  const free = new Set(random.shuffled(cells));
  const groups: number[][] = [];
  for (const first of free) {
    const group = [first];
    free.delete(first);
    for (const wanted = Math.min(largest, random.pick(CAGE_SIZES)); group.length < wanted;) {
      const border = group
        .flatMap((cell) => neighbours(cell, size))
        .filter((cell) => free.has(cell));
      if (border.length === 0) break;
      group.push(random.pick(border));
      free.delete(group.at(-1)!);
    }
    // A cell that is left alone would be a given, so it joins a neighbour if one has room.
    const touches = (other: number[]): boolean =>
      other.length < largest && neighbours(first, size).some((cell) => other.includes(cell));
    const host = group.length === 1 ? groups.find(touches) : undefined;
    if (host) host.push(first);
    else groups.push(group);
  }
  return groups.flatMap((group) => withClue(group, solution, random, operators));
}

/** Cells that none of the operators suits become givens. */
function withClue(
  cells: number[],
  solution: Solution,
  random: Random,
  operators: readonly Operator[],
): Cage[] {
  const digits = cells.map((cell) => solution[cell]!);
  const [low, high] = [Math.min(...digits), Math.max(...digits)];
  const givens = cells.map((cell): Cage => ({
    cells: [cell],
    operator: ' ',
    target: solution[cell]!,
  }));
  if (cells.length === 1) return givens;
  const clues: Omit<Cage, 'cells'>[] = [
    { operator: '+', target: digits.reduce((a, b) => a + b) },
    { operator: '*', target: digits.reduce((a, b) => a * b) },
  ];
  // Larger cages can only add or multiply, so pairs lean to the other two, to even out the mix.
  const twice = (clue: Omit<Cage, 'cells'>): number => clues.push(clue, clue);
  if (cells.length === 2) twice({ operator: '-', target: high - low });
  if (cells.length === 2 && high % low === 0) twice({ operator: '/', target: high / low });
  const suitable = clues.filter(
    ({ operator }) => operators.includes(operator) && cells.length <= MOST_CELLS[operator],
  );
  return suitable.length > 0 ? [{ cells, ...random.pick(suitable) }] : givens;
}
