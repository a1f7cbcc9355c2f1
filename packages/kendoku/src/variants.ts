// The classic method, written to be read: fill cell by cell, checking row, column and cage.
import { type Implementation, resolveOptions } from '@p/puzzle';
import { countsAnswer, gridsAnswer } from './answers/index.ts';
import { options } from './options.ts';
import { cageIndexes, type Puzzle, rowAndColumn, type Solution } from './model/puzzle.ts';
import { readPuzzles } from './read/index.ts';
import { meetsClue } from './model/rules.ts';

export const variants = {
  backtrack: {
    part1: (input, given) =>
      gridsAnswer(readPuzzles(input, given).map((puzzle) => backtrack(puzzle, 1).first)),
    part2(input, given) {
      const { limit } = resolveOptions(options, given);
      const counts = readPuzzles(input, given).map((puzzle) => backtrack(puzzle, limit).count);
      return countsAnswer(counts, limit);
    },
  },
} satisfies Record<string, Implementation>;

function backtrack(puzzle: Puzzle, limit: number): { count: number; first?: Solution } {
  const { size, cages } = puzzle;
  const cageAt = cageIndexes(puzzle);
  const grid = new Array<number>(size * size).fill(0);
  let count = 0;
  let first: Solution | undefined;

  function isFree(cell: number, digit: number): boolean {
    const [row, column] = rowAndColumn(cell, size);
    for (let other = 0; other < size; other++) {
      if (grid[row * size + other] === digit || grid[other * size + column] === digit) return false;
    }
    return true;
  }

  function cageAllows(cell: number): boolean {
    const cage = cages[cageAt[cell]!]!;
    const digits = cage.cells.map((member) => grid[member]!);
    return digits.includes(0) || meetsClue(cage, digits);
  }

  function fill(cell: number): void {
    if (cell === grid.length) {
      count++;
      first ??= [...grid];
      return;
    }
    for (let digit = 1; digit <= size && count < limit; digit++) {
      if (!isFree(cell, digit)) continue;
      grid[cell] = digit;
      if (cageAllows(cell)) fill(cell + 1);
      grid[cell] = 0;
    }
  }

  fill(0);
  return { count, first };
}
