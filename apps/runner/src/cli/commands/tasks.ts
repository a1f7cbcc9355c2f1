import type { Command } from 'commander';
import { asksForTurbosOutput, runTurbo, TurboLog } from '../../checks/turbo.ts';
import { uncheckedDays } from '../../checks/unchecked.ts';
import { withProgress } from '../../print/progress.ts';
import { printSummary, printUncheckedDays } from '../../print/tasks.ts';
import { counted } from '../../units.ts';
import { requireWorkspace } from '../../workspace/context.ts';
import type { Invocation } from '../program.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context, words } = invocation;
  command
    .description('Run tasks through turbo, and sum up. --output-logs=full shows its whole log.')
    .argument('<task...>', "such as test, and then any of turbo's flags")
    .allowUnknownOption()
    .action(async () => {
      requireWorkspace(context, 'tasks');
      if (asksForTurbosOutput(words)) {
        invocation.exitCode = await runTurbo(context, words);
        return;
      }
      const log = new TurboLog();
      const label = (): string => `${counted(log.tasks.length, 'task')} done`;
      const status = await withProgress(label, runTurbo(context, words, log));
      printUncheckedDays(uncheckedDays(context, log.tasks));
      printSummary(log, status === 0, performance.now());
      invocation.exitCode = Math.min(status, 1);
    });
}
