import type { Command } from 'commander';
import { existsSync, openSync, realpathSync } from 'node:fs';
import { devNull } from 'node:os';
import { resolve } from 'node:path';
import { adopt, preview, requireCurrentLibrary } from '../../adopt/adopt.ts';
import { readCollection } from '../../adopt/collection.ts';
import { parseExpression } from '../../adopt/expression.ts';
import { usageFailure } from '../../failure.ts';
import { printAdoption } from '../../print/adoption.ts';
import { type Context, isWithin, requireWorkspace } from '../../workspace/context.ts';
import { parseYear } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';

interface Flags {
  call?: string;
  year?: number;
  dryRun?: boolean;
}

export function define(command: Command, { context, sandbox }: Invocation): void {
  command
    .description('Take in a folder of solutions as they are. Each is run, to see how it works.')
    .argument('<folder>', 'it is only read')
    .option('--call <expression>', 'gives a part\'s answer, as in "day.solve(lines, part)"')
    .option('--year <n>', 'for the days whose paths name none', parseYear)
    .option('--dry-run', 'only list the days, and run and write nothing')
    .action(async (path: string, flags: Flags) => {
      requireWorkspace(context, 'adopt');
      requireCurrentLibrary(context.home);
      const call = flags.call === undefined ? undefined : parseExpression(flags.call);
      const collection = readCollection(rootOf(context, path), flags.year);
      sandbox.connect({ output: openSync(devNull, 'w') });
      const adoption = flags.dryRun
        ? preview(context.home, collection, call)
        : await adopt(sandbox, collection, call);
      printAdoption(adoption, flags.year ? [path, '--year', String(flags.year)] : [path]);
    });
}

function rootOf({ cwd, home }: Context, path: string): string {
  if (!existsSync(resolve(cwd, path))) throw usageFailure(`${path}: there is no such folder`);
  const root = realpathSync.native(resolve(cwd, path));
  if (isWithin(root, home))
    throw usageFailure(`${path} holds this workspace; name the folder with the solutions`);
  return root;
}
