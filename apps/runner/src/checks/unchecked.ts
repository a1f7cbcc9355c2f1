import { recordedParts } from '../answers/recorded.ts';
import type { Context } from '../workspace/context.ts';
import { dateProblem, opensAt } from '../workspace/dates.ts';
import { hasOwnInput, isSealed, ownInputFile } from '../workspace/inputs.ts';
import { lostInputs } from '../answers/orphans.ts';
import { listPuzzles } from '../workspace/packages.ts';
import type { TaskRun } from './turbo-log.ts';

/** The names of the days whose tests have not run on the player's own input. */
export interface UncheckedDays {
  withoutInput: string[];
  withoutAnswers: string[];
}

/**
 * Only a player's days of Advent of Code count, and only once they are open: `sync` can fetch those.
 * One whose input is sealed, or was left behind by a move, has a message of its own.
 */
export function uncheckedDays({ home, clock }: Context, runs: TaskRun[]): UncheckedDays {
  const tests = new Map(runs.map((run) => [run.packageName, run]));
  const unchecked: UncheckedDays = { withoutInput: [], withoutAnswers: [] };
  for (const puzzle of listPuzzles(home)) {
    const { name, aoc, isPartOfTool } = puzzle;
    const isOnSite = aoc && !dateProblem(aoc) && opensAt(aoc) <= clock.now();
    if (!tests.has(name) || isPartOfTool || !isOnSite) continue;
    // The answers file is read only if the tests have passed, since it may be damaged otherwise.
    // It is read before looking for an input, since a day may need none.
    const hasPassed = tests.get(name)!.status !== 'failed';
    if (hasPassed && recordedParts(ownInputFile(puzzle)).length > 0) continue;
    if (hasOwnInput(puzzle)) {
      if (hasPassed) unchecked.withoutAnswers.push(name);
    } else if (!isSealed(puzzle.inputs) && !lostInputs(puzzle)) {
      unchecked.withoutInput.push(name);
    }
  }
  return unchecked;
}
