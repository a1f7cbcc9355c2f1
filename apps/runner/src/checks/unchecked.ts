import { recordedParts } from '@p/puzzle/files';
import type { Context } from '../workspace/context.ts';
import { dateProblem, opensAt } from '../workspace/dates.ts';
import { hasOwnInput, ownInputFile } from '../workspace/inputs.ts';
import { listPuzzles } from '../workspace/packages.ts';
import type { TaskRun } from './turbo.ts';

/** The names of the days whose tests have passed without a look at the player's own input. */
export interface UncheckedDays {
  withoutInput: string[];
  withoutAnswers: string[];
}

/** Only a player's days of Advent of Code count, and only once they are open: `sync` can fetch those. */
export function uncheckedDays({ home, clock }: Context, tasks: TaskRun[]): UncheckedDays {
  const passed = tasks.filter(({ task, status }) => task === 'test' && status !== 'failed');
  const names = new Set(passed.map(({ packageName }) => packageName));
  const unchecked: UncheckedDays = { withoutInput: [], withoutAnswers: [] };
  if (names.size === 0) return unchecked;

  for (const puzzle of listPuzzles(home)) {
    const { name, aoc, isPartOfTool } = puzzle;
    const isOnSite = aoc && !dateProblem(aoc) && opensAt(aoc) <= clock.now();
    if (!names.has(name) || isPartOfTool || !isOnSite) continue;
    if (recordedParts(ownInputFile(puzzle)).length > 0) continue;
    if (hasOwnInput(puzzle)) unchecked.withoutAnswers.push(name);
    else unchecked.withoutInput.push(name);
  }
  return unchecked;
}
