import type { Command } from 'commander';
import { join } from 'node:path';
import { asksForTurbosOutput, runTurbo } from '../../checks/turbo.ts';
import { type TaskRun, TurboLog } from '../../checks/turbo-log.ts';
import { uncheckedDays } from '../../checks/unchecked.ts';
import { withProgress } from '../../print/progress.ts';
import { printWaitingDays } from '../../print/seal.ts';
import {
  printFailedTasks,
  printSummary,
  printUncheckedDays,
  printUnownedAnswers,
  progressOf,
} from '../../print/tasks.ts';
import { waitingDays } from '../../seal/receipt.ts';
import { type Context, displayPath, requireWorkspace } from '../../workspace/context.ts';
import { unownedAnswers } from '../../answers/orphans.ts';
import { testTimeoutOption } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';
import { withNamesAsFilters } from '../task-words.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context } = invocation;
  command
    .description('Run tasks through turbo, and sum up. --output-logs=full shows its whole log.')
    .argument('<task...>', "such as test, and then any names and any of turbo's flags")
    .allowUnknownOption()
    .addOption(testTimeoutOption())
    .action(async (typed: string[], { timeout }: { timeout?: number }) => {
      if (timeout) process.env.PUZZLES_TEST_TIMEOUT = String(timeout);
      requireWorkspace(context, 'tasks');
      const words = withNamesAsFilters(context, typed);
      if (asksForTurbosOutput(words)) {
        invocation.exitCode = await runTurbo(context, words);
        return;
      }
      const log = new TurboLog();
      // After a Ctrl-C, the failures so far are still worth seeing.
      const showFailures = (): void => printFailedTasks(log);
      process.once('exit', showFailures);
      const status = await withProgress(() => progressOf(log), runTurbo(context, words, log));
      process.off('exit', showFailures);
      showFailures();
      printWhatTestsLeftOut(context, log.tasks, status === 0);
      printSummary(log, status === 0, performance.now());
      invocation.exitCode = status === 0 ? 0 : 1;
    });
}

function printWhatTestsLeftOut(context: Context, tasks: TaskRun[], passed: boolean): void {
  const { home } = context;
  const tests = tasks.filter(({ task }) => task === 'test');
  if (tests.length === 0) return;
  printUncheckedDays(uncheckedDays(context, tests));
  printUnownedAnswers(unownedAnswers(home).map((folder) => displayPath(context, folder)));
  const folders = tests.map(({ packageName }) => join(home, 'inputs', packageName));
  if (passed) printWaitingDays(waitingDays(home, folders));
}
