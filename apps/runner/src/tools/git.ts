import { quote } from '@p/io';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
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

/** Those of a folder's files that their author keeps out of git. None on a machine without git. */
export async function ignoredAmong(
  { scratch }: Context,
  folder: string,
  files: string[],
): Promise<string[]> {
  async function git(...args: string[]): Promise<string> {
    const finished = await runTool('git', args, { cwd: folder }).catch(() => undefined);
    return finished?.status === 0 ? finished.output : '';
  }
  const listing = [
    '--literal-pathspecs',
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--',
    ...files,
  ];
  // A folder that no repository tracks may still have a .gitignore, which an empty one can apply.
  if ((await git('ls-files')) === '') {
    const empty = join(scratch, 'empty.git');
    await git('init', '--bare', empty);
    listing.unshift('--git-dir', empty, '--work-tree', folder);
  }
  // On macOS, git composes the accents in a name, which the disk may hold apart.
  const ignored = new Set((await git(...listing)).normalize().split('\0'));
  return files.filter((file) => ignored.has(file.normalize()));
}

/** Whether git would leave a file of the workspace out. Undefined where there is no git or no repository to say. */
export async function isIgnored({ home }: Context, file: string): Promise<boolean | undefined> {
  const git = await runTool('git', ['check-ignore', '--', file], { cwd: home }).catch(
    () => undefined,
  );
  return git?.status === 0 || git?.status === 1 ? git.status === 0 : undefined;
}

/** Writes a commit's files to the scratch folder. The working tree and git's index are left alone. */
export async function exportCommit(context: Context, ref: string): Promise<Commit> {
  requireWorkspace(context, '--against');
  async function git(args: string[], env?: NodeJS.ProcessEnv): Promise<string> {
    // A warning about line ends would get into the list of files.
    const words = ['--no-optional-locks', '-c', 'core.safecrlf=false', ...args];
    const { status, output } = await runTool('git', words, { cwd: context.home, env }).catch(
      (error: Error) => ({ status: 1, output: error.message }),
    );
    if (status === 0) return output;
    throw usageFailure(`cannot read the commit ${quote(ref)}: ${output.trim()}`);
  }
  const commit = ['--end-of-options', `${ref}^{commit}`];
  const home = join(context.scratch, 'commit');
  const ownIndex = { GIT_INDEX_FILE: `${home}.index` };

  mkdirSync(home);
  // With `:./` it is the workspace's folder, which may be one of many in the repository.
  await git(['read-tree', '--end-of-options', `${ref}^{commit}:./`], ownIndex);
  await git(['--work-tree', home, 'checkout-index', '--all'], ownIndex);
  const edited = await git(['diff', '--name-only', '--no-renames', '--relative', '-z', ...commit]);
  const added = await git(['ls-files', '--others', '--exclude-standard', '-z']);
  // With -z, each name ends in a null character.
  const changedFiles = (edited + added).split('\0').slice(0, -1);
  return { ref, home, changedFiles };
}
