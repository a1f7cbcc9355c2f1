import { quote } from '@p/io';
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { usageFailure } from '../failure.ts';
import { type Context, requireWorkspace } from '../workspace/context.ts';
import { runTool } from './run.ts';

export interface Commit {
  ref: string;
  /** Where its packages were written. */
  home: string;
  /** The files that the working tree has added, removed or changed since, from the workspace's root. */
  changedFiles: string[];
}

/** Those of a folder's files that its .gitignore files hide, or those above it in its repository. */
export async function ignoredAmong(
  { scratch }: Context,
  folder: string,
  files: string[],
): Promise<string[]> {
  // The folder need not be a repository, so git gets an empty one.
  const empty = join(scratch, 'empty.git');
  await runTool('git', ['init', '--bare', empty], {});
  const args = [
    '--git-dir',
    empty,
    '--work-tree',
    repositoryOf(folder) ?? folder,
    'ls-files',
    '-z',
  ];
  const listing = ['--others', '--ignored', '--exclude-per-directory=.gitignore'];
  const { output } = await runTool(
    'git',
    ['--literal-pathspecs', ...args, ...listing, '--', ...files],
    { cwd: folder },
  );
  const ignored = new Set(output.split('\0'));
  return files.filter((file) => ignored.has(file));
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

/** Writes a commit's files to the scratch folder. The working tree and git's index are left alone. */
export async function exportCommit(context: Context, ref: string): Promise<Commit> {
  requireWorkspace(context, '--against');
  async function run(cwd: string, tool: string, args: string[]): Promise<string> {
    const { status, output } = await runTool(tool, args, { cwd }).catch((error: Error) => ({
      status: 1,
      output: error.message,
    }));
    if (status === 0) return output;
    throw usageFailure(`cannot read the commit ${quote(ref)}: ${output.trim()}`);
  }
  // A warning about line ends would get into the list of files.
  const git = (...args: string[]): Promise<string> =>
    run(context.home, 'git', ['--no-optional-locks', '-c', 'core.safecrlf=false', ...args]);
  const commit = ['--end-of-options', `${ref}^{commit}`];
  const home = join(context.scratch, 'commit');

  await git('archive', '--output', `${home}.tar`, ...commit);
  mkdirSync(home);
  // A relative path, since GNU tar takes `C:\…` for a remote host.
  await run(home, 'tar', ['-xf', '../commit.tar']);
  const edited = await git('diff', '--name-only', '--no-renames', '--relative', '-z', ...commit);
  const added = await git('ls-files', '--others', '--exclude-standard', '-z');
  // With -z, each name ends in a null character.
  const changedFiles = (edited + added).split('\0').slice(0, -1);
  return { ref, home, changedFiles };
}
