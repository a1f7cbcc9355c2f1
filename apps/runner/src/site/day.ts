import { refusal, usageFailure } from '../failure.ts';
import { formatWait } from '../units.ts';
import { type Context, requireWorkspace } from '../workspace/context.ts';
import { type AocDay, dateProblem, opensAt } from '../workspace/dates.ts';
import { namedPuzzles, onlyPuzzle, type PuzzlePackage } from '../workspace/packages.ts';

/** The named puzzle, which has to be a real day of Advent of Code. */
export function findAocPuzzle(
  context: Context,
  command: string,
  names: string[],
): PuzzlePackage & { aoc: AocDay } {
  requireWorkspace(context, command);
  const puzzle = onlyPuzzle(namedPuzzles(context, names), command);
  const { aoc } = puzzle;
  const problem = aoc
    ? dateProblem(aoc)
    : 'add "aoc": { "year": 2023, "day": 1 } to its "puzzle" field';
  if (aoc && !problem) return { ...puzzle, aoc };
  throw usageFailure(
    `packages/${puzzle.name}/package.json names no day of Advent of Code: ${problem}`,
  );
}

export function timeLeft(aoc: AocDay): string {
  return `${aoc.year}/${aoc.day} opens in ${formatWait(opensAt(aoc) - Date.now())}`;
}

/** The site asks not to be polled before a day opens. */
export function requireOpen(aoc: AocDay, hint = ''): void {
  if (Date.now() < opensAt(aoc)) throw refusal(`${timeLeft(aoc)}, so nothing was sent${hint}`);
}
