import type { Clock } from '../clock.ts';
import { type Failure, refusal, usageFailure } from '../failure.ts';
import { formatWait } from '../units.ts';
import { type Context, requireWorkspace } from '../workspace/context.ts';
import { type AocDay, dateProblem, nameOfDate, opensAt, parseDate } from '../workspace/dates.ts';
import { type Day, namedPuzzles, onlyPuzzle } from '../workspace/packages.ts';

/** The named puzzle, which has to be a real day of Advent of Code. */
export function findAocPuzzle(context: Context, command: string, names: string[]): Day {
  requireWorkspace(context, command);
  const puzzle = onlyPuzzle(namedPuzzles(context, names), command);
  const { aoc } = puzzle;
  const manifest = `packages/${puzzle.name}/package.json`;
  const noDay = (problem: string): Failure =>
    usageFailure(`${manifest} names no day of Advent of Code: ${problem}`);
  if (!aoc) throw noDay('add "aoc": { "year": 2023, "day": 1 } to its "puzzle" field');

  const dateInName = parseDate(puzzle.name);
  if (dateInName && !dateProblem(dateInName) && nameOfDate(dateInName) !== nameOfDate(aoc)) {
    throw usageFailure(
      `${manifest} says that it is day ${aoc.day} of ${aoc.year}, as if it were copied; mend its "aoc" field`,
    );
  }
  const problem = dateProblem(aoc);
  if (problem) throw noDay(problem);
  return { ...puzzle, aoc };
}

export function timeLeft(clock: Clock, aoc: AocDay): string {
  return `${aoc.year}/${aoc.day} opens in ${formatWait(opensAt(aoc) - clock.now())}`;
}

/** The site asks not to be polled before a day opens. */
export function requireOpen(clock: Clock, aoc: AocDay, hint = ''): void {
  if (clock.now() >= opensAt(aoc)) return;
  throw refusal(`${timeLeft(clock, aoc)}, so nothing was sent${hint}`);
}

/** Resolves a moment after the day has opened, in case this machine's clock is a little ahead. */
export async function untilOpen(clock: Clock, aoc: AocDay): Promise<void> {
  // This polls the clock, since one long timer would not count the time that a laptop is asleep.
  while (clock.now() < opensAt(aoc) + 1000) await clock.sleep(100);
}
