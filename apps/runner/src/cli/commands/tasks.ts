import { answersFileOf } from '@p/puzzle/files';
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { printNote } from '../../print/terminal.ts';
import { removeStaleOutputs } from '../../workspace/builds.ts';
import { requireWorkspace } from '../../workspace/context.ts';
import { writeDigests } from '../../workspace/digest.ts';
import { ownInputFile } from '../../workspace/inputs.ts';
import { listPuzzles } from '../../workspace/packages.ts';
import { runScript } from '../../workspace/tools.ts';
import type { Invocation } from '../program.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context, words } = invocation;
  command
    .description('Run tasks through turbo, after telling it what it cannot see by itself.')
    .argument('<task...>', "such as test, and then any of turbo's flags")
    .allowUnknownOption()
    .action(async () => {
      requireWorkspace(context, 'tasks');
      removeStaleOutputs(context.home);
      writeDigests(context.home);
      // An environment variable is the only way that turbo can hash Node's version.
      const env = {
        NODE_MAJOR: process.versions.node.split('.')[0],
        TURBO_TELEMETRY_DISABLED: '1',
      };
      const options = { env, stdio: 'inherit' } as const;
      invocation.exitCode = (await runScript('turbo/bin/turbo', ['run', ...words], options)).status;
      if (words.includes('test')) noteMissingInputs(context.home);
    });
}

/** Here and not in a task, whose output is cached and scrolls by. */
function noteMissingInputs(home: string): void {
  const days = listPuzzles(home);
  const { length } = days.filter((day) => !existsSync(answersFileOf(ownInputFile(day))));
  if (length === 0) return;
  const which = `${length} of ${days.length} ${days.length === 1 ? 'day' : 'days'} ${length === 1 ? 'has' : 'have'}`;
  printNote(`${which} no real input to check. pnpm sync fetches inputs and accepted answers.`);
}
