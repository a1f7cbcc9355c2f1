import { recordedParts } from '../answers/recorded.ts';
import type { Context } from '../workspace/context.ts';
import { dateProblem, opensAt } from '../workspace/dates.ts';
import { hasOwnInput, ownInputFile } from '../workspace/inputs.ts';
import { listPuzzles } from '../workspace/packages.ts';
import type { TaskRun } from './turbo.ts';

/** The names of the days whose tests have not run on the player's own input. */
export interface UncheckedDays {
  withoutInput: string[];
  withoutAnswers: string[];
}

/** Only a player's days of Advent of Code count, and only once they are open: `sync` can fetch those. */
export function uncheckedDays({ home, clock }: Context, tasks: TaskRun[]): UncheckedDays {
  const tests = new Map(
    tasks.filter(({ task }) => task === 'test').map((run) => [run.packageName, run]),
  );
  const unchecked: UncheckedDays = { withoutInput: [], withoutAnswers: [] };
  if (tests.size === 0) return unchecked;

  for (const puzzle of listPuzzles(home)) {
    const { name, aoc, isPartOfTool } = puzzle;
    const isOnSite = aoc && !dateProblem(aoc) && opensAt(aoc) <= clock.now();
    if (!tests.has(name) || isPartOfTool || !isOnSite) continue;
    // The answers file is read only if the tests have passed, since it may be damaged otherwise.
    // It is read before looking for an input, since a day may need none.
    const hasPassed = tests.get(name)!.status !== 'failed';
    if (hasPassed && recordedParts(ownInputFile(puzzle)).length > 0) continue;
    if (!hasOwnInput(puzzle)) unchecked.withoutInput.push(name);
    else if (hasPassed) unchecked.withoutAnswers.push(name);
  }
  return unchecked;
}
