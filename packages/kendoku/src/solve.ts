import { uints } from '@p/io';
import { type Part, resolveOptions } from '@p/puzzle';
import { countsAnswer, gridsAnswer, NO_SOLUTION } from './answers/index.ts';
import { checkValidity, toPuzzle } from './model/faults.ts';
import { toRows } from './answers/format.ts';
import { type KendokuOptions, options } from './options.ts';
import type { NestedArray, Puzzle, Solution } from './model/puzzle.ts';
import { readings, readPuzzles } from './read/index.ts';
import { isSolution } from './model/rules.ts';
import { Solver } from './solver/solver.ts';
import { whyUnsolvable } from './answers/typos.ts';

/** One solution of a nested array; null if it is invalid or has none. */
export function solve(x: unknown): number[][] | null {
  const [solution] = checkValidity(x) ? firstSolutions([toPuzzle(x as NestedArray)]) : [];
  return solution ? toRows(solution) : null;
}

/** The solution as a grid, or null. Of many puzzles, the grids with empty lines between. */
export function part1(input: string, given?: KendokuOptions): string | null {
  const solver = new Solver();
  return gridsAnswer(Array.from(readings(input, given), ({ puzzle }) => solver.first(puzzle)));
}

/** The number of solutions, or `at least <limit>`. Of many puzzles, one count a line. */
export function part2(input: string, given?: KendokuOptions): number | string {
  const { limit } = resolveOptions(options, given);
  const solver = new Solver();
  const counts = Array.from(
    readings(input, given),
    ({ puzzle }) => solver.search(puzzle, { limit }).count,
  );
  return countsAnswer(counts, limit);
}

export function firstSolutions(puzzles: Puzzle[]): (Solution | undefined)[] {
  const solver = new Solver();
  return puzzles.map((puzzle) => solver.first(puzzle));
}

export function explain(input: string, given?: KendokuOptions): string {
  return whyUnsolvable(readPuzzles(input, given)[0]!);
}

/** Two different grids are equally right if both solve the puzzle. */
export function equivalent(
  part: Part,
  answers: [string, string],
  input: string,
  given?: KendokuOptions,
): boolean {
  if (part !== 1) return false;
  const puzzles = readPuzzles(input, given);
  const [first, second] = answers.map((answer) => answer.split('\n\n')) as [string[], string[]];
  const solves = (puzzle: Puzzle, grid: string): boolean =>
    /^(\s*\d\d?\b)+$/.test(grid) && isSolution(puzzle, uints(grid));
  return (
    [first, second].every((grids) => grids.length === puzzles.length) &&
    puzzles.every((puzzle, index) => {
      const grids = [first[index]!, second[index]!];
      return (
        grids.every((grid) => grid === NO_SOLUTION) || grids.every((grid) => solves(puzzle, grid))
      );
    })
  );
}
