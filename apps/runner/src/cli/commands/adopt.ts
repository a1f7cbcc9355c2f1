import type { Command } from 'commander';
import { existsSync, openSync, realpathSync } from 'node:fs';
import { devNull } from 'node:os';
import { resolve } from 'node:path';
import { adopt, preview, requireCurrentLibrary } from '../../adopt/adopt.ts';
import { readCollection } from '../../adopt/collection.ts';
import { usageFailure } from '../../failure.ts';
import { printAdoption } from '../../print/adoption.ts';
import { isWithin, requireWorkspace } from '../../workspace/context.ts';
import { parseYear } from '../flags.ts';
import type { Invocation } from '../program.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context, sandbox } = invocation;
  command
    .description(
      'Take in a folder of solutions as they are. Each is run once, to see how it works.',
    )
    .argument('<folder>', 'it is only read')
    .option('--year <n>', 'for the days whose paths name none', parseYear)
    .option('--dry-run', 'only list the days, and run and write nothing')
    .action(async (path: string, { year, dryRun }: { year?: number; dryRun?: boolean }) => {
      requireWorkspace(context, 'adopt');
      requireCurrentLibrary(context.home);
      if (!existsSync(resolve(context.cwd, path)))
        throw usageFailure(`${path}: there is no such folder`);
      const root = realpathSync.native(resolve(context.cwd, path));
      if (isWithin(root, context.home))
        throw usageFailure(`${path} holds this workspace; name the folder with the solutions`);
      const collection = readCollection(root, year);
      sandbox.connect({ output: openSync(devNull, 'w') });
      printAdoption(
        dryRun
          ? { days: preview(context.home, collection), testsLeftOut: [] }
          : await adopt(sandbox, collection),
      );
    });
}
