import { quote } from '@p/io';
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { usageFailure } from '../failure.ts';
import { type Context, requireWorkspace } from './context.ts';

export interface Commit {
  ref: string;
  /** Where its packages were written. */
  home: string;
}

/** `git archive` reads only the object store, so the working tree and the index are left alone. */
export function exportCommit(context: Context, ref: string): Commit {
  requireWorkspace(context, '--against');
  const run = (cwd: string, tool: string, ...args: string[]): string => {
    const { status, stdout, stderr, error } = spawnSync(tool, args, { cwd, encoding: 'utf8' });
    if (status === 0) return stdout.trim();
    throw usageFailure(`cannot read the commit ${quote(ref)}: ${error?.message ?? stderr.trim()}`);
  };
  const git = (...args: string[]): string => run(context.home, 'git', ...args);
  const home = join(context.scratch, 'commit');
  const hash = git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
  git('archive', '--output', `${home}.tar`, hash);
  mkdirSync(home);
  // A relative path, since GNU tar takes `C:\…` for a remote host.
  run(home, 'tar', '-xf', '../commit.tar');
  return { ref, home };
}
