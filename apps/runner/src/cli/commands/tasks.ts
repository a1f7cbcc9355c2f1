import { answersFileOf } from '@p/puzzle/files';
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { withChecker } from '../../checks/checker.ts';
import { printNote } from '../../print/terminal.ts';
import { requireWorkspace } from '../../workspace/context.ts';
import { ownInputFile } from '../../workspace/inputs.ts';
import { listPuzzles } from '../../workspace/packages.ts';
import { runTool } from '../../workspace/tools.ts';
import type { Invocation } from '../program.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context, words } = invocation;
  command
    .description('Run tasks through turbo, and share the linter and the type checker between them.')
    .argument('<task...>', "such as test, and then any of turbo's flags")
    .allowUnknownOption()
    .action(async () => {
      requireWorkspace(context, 'tasks');
      // That flag goes by git, which cannot see the inputs. The cache skips as much, and is exact.
      const args = ['run', ...words.filter((word) => word !== '--affected')];
      const { status } = await withChecker(context, (env) =>
        runTool(turboProgram(), args, {
          env: { ...env, TURBO_TELEMETRY_DISABLED: '1' },
          stdio: 'inherit',
        }),
      );
      invocation.exitCode = status;
      if (words.includes('test')) noteMissingInputs(context.home);
    });
}

/** turbo's own launcher is a further start of Node, which is a fifth of a cached run. */
function turboProgram(): string {
  const { platform, arch } = process;
  const [system, ending] = platform === 'win32' ? ['windows', '.exe'] : [platform, ''];
  const name = `@turbo/${system}-${arch === 'x64' ? '64' : arch}/bin/turbo${ending}`;
  return createRequire(require.resolve('turbo/package.json')).resolve(name);
}

/** This is printed at the very end. In a task's output it would be cached, and easy to miss. */
function noteMissingInputs(home: string): void {
  const days = listPuzzles(home);
  const { length } = days.filter((day) => !existsSync(answersFileOf(ownInputFile(day))));
  if (length === 0) return;
  const which = `${length} of ${days.length} ${days.length === 1 ? 'day' : 'days'} ${length === 1 ? 'has' : 'have'}`;
  printNote(`${which} no real input to check. pnpm sync fetches inputs and accepted answers.`);
}
