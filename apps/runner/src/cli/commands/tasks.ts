import type { Command } from 'commander';
import { asksForTurbosOutput, runTurbo, TurboLog } from '../../checks/turbo.ts';
import { uncheckedDays } from '../../checks/unchecked.ts';
import { withProgress } from '../../print/progress.ts';
import {
  printFailedTasks,
  printSummary,
  printUncheckedDays,
  progressOf,
} from '../../print/tasks.ts';
import { requireWorkspace } from '../../workspace/context.ts';
import { testTimeoutOption } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context } = invocation;
  command
    .description('Run tasks through turbo, and sum up. --output-logs=full shows its whole log.')
    .argument('<task...>', "such as test, and then any of turbo's flags")
    .allowUnknownOption()
    .addOption(testTimeoutOption())
    .action(async (words: string[], { timeout }: { timeout?: number }) => {
      if (timeout) process.env.PUZZLES_TEST_TIMEOUT = String(timeout);
      requireWorkspace(context, 'tasks');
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
      printUncheckedDays(uncheckedDays(context, log.tasks));
      printSummary(log, status === 0, performance.now());
      invocation.exitCode = status === 0 ? 0 : 1;
    });
}
