import { quote } from '@p/io';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { usageFailure } from '../failure.ts';
import { type Context, requireWorkspace } from './context.ts';
import { runTool } from './tools.ts';

export interface Commit {
  ref: string;
  /** Where its packages were written. */
  home: string;
}

/** `git archive` reads only the object store, so the working tree and the index are left alone. */
export async function exportCommit(context: Context, ref: string): Promise<Commit> {
  requireWorkspace(context, '--against');
  const run = async (cwd: string, tool: string, ...args: string[]): Promise<void> => {
    const { status, output } = await runTool(tool, args, { cwd }).catch((error: Error) => ({
      status: 1,
      output: error.message,
    }));
    if (status !== 0) throw usageFailure(`cannot read the commit ${quote(ref)}: ${output.trim()}`);
  };
  const home = join(context.scratch, 'commit');
  await run(
    context.home,
    'git',
    'archive',
    '--output',
    `${home}.tar`,
    '--end-of-options',
    `${ref}^{commit}`,
  );
  mkdirSync(home);
  // A relative path, since GNU tar takes `C:\…` for a remote host.
  await run(home, 'tar', '-xf', '../commit.tar');
  return { ref, home };
}
