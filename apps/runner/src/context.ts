import type { ChildProcess } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { usageFailure } from './failure.ts';

export interface Installation {
  /** The checkout or the installed package that the runner itself is in. */
  root: string;
  /** A temporary folder that holds the runner's bundles and is removed at exit. */
  scratch: string;
  /** A new process that runs bin/host.js. */
  startHost: () => ChildProcess;
}

export interface Context extends Omit<Installation, 'root'> {
  /** The folder with packages/ and inputs/: the workspace, or else the installed package. */
  home: string;
  inWorkspace: boolean;
  /** Where the user typed the command. */
  cwd: string;
  version(): string;
}

export function createContext({ root, scratch, startHost }: Installation): Context {
  const workspace = workspaceAbove(process.cwd()) ?? (isWorkspace(root) ? root : undefined);
  // pnpm moves to the root to run a script, and leaves word of where it came from.
  const cwd = (process.cwd() === workspace && process.env.INIT_CWD) || process.cwd();
  return {
    scratch,
    startHost,
    home: workspace ?? root,
    inWorkspace: workspace !== undefined,
    cwd: realpathSync(cwd),
    version: () =>
      (JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string }).version,
  };
}

export function requireWorkspace({ inWorkspace }: Context, what: string): void {
  if (inWorkspace) return;
  throw usageFailure(`${what} needs a workspace; run it inside a clone of the puzzles repository`);
}

/** A path that works from where the user is, and is short if it can be. */
export function displayPath({ cwd, home }: Context, file: string): string {
  const isUnder = (folder: string): boolean =>
    !relative(folder, file).startsWith(`..${sep}`) && !isAbsolute(relative(folder, file));
  return isUnder(cwd) || (isUnder(home) && cwd.startsWith(home + sep)) ? relative(cwd, file) : file;
}

function workspaceAbove(folder: string): string | undefined {
  if (isWorkspace(folder)) return folder;
  return dirname(folder) === folder ? undefined : workspaceAbove(dirname(folder));
}

function isWorkspace(folder: string): boolean {
  const marks = ['pnpm-workspace.yaml', 'packages/puzzle/src/contract.ts'];
  return marks.every((mark) => existsSync(join(folder, mark)));
}
