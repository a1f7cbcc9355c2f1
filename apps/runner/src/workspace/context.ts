import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { type Clock, systemClock } from '../clock.ts';
import { usageFailure } from '../failure.ts';

export interface Installation {
  /** The folder with the runner's bundles. */
  code: string;
  /** The tool's checkout or installed package. Undefined for the built runner in a player's workspace. */
  source: string | undefined;
}

export interface Context extends Installation {
  /** The folder with packages/ and inputs/: the workspace, or else the installed package. */
  home: string;
  inWorkspace: boolean;
  /** Where the user typed the command. */
  cwd: string;
  /** A temporary folder that is removed at exit. */
  scratch: string;
  version: string;
  clock: Clock;
}

export function createContext(installation: Installation): Context {
  const { code, source } = installation;
  // A command that is typed outside any workspace works on the folder that the tool is in.
  const toolsHome = source ?? workspaceAbove(code) ?? code;
  const workspace =
    workspaceAbove(process.cwd()) ?? (isWorkspace(toolsHome) ? toolsHome : undefined);
  // pnpm moves to the root to run a script, and puts the folder that it came from in INIT_CWD.
  const cameFrom = process.cwd() === workspace ? process.env.INIT_CWD : undefined;
  const cwd = cameFrom || process.cwd();
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'puzzles-')));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 2 }));
  return {
    ...installation,
    home: realpathSync.native(workspace ?? toolsHome),
    inWorkspace: workspace !== undefined,
    cwd: realpathSync.native(cwd),
    scratch,
    version: manifest.version,
    clock: systemClock,
  };
}

/** Git-ignored, and nothing in it is lost by deleting it. */
export function cacheFolder({ home }: Context): string {
  return join(home, '.cache');
}

export function requireWorkspace({ inWorkspace }: Context, what: string): void {
  if (!inWorkspace) throw usageFailure(`${what} needs a workspace; make one with puzzles init`);
}

/** A path that works from where the user is, and is short if it can be. */
export function displayPath({ cwd, home }: Context, file: string): string {
  const isNear = isWithin(cwd, file) || (isWithin(home, file) && isWithin(home, cwd));
  return isNear ? slashedPath(cwd, file) || '.' : slashed(file);
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function workspaceAbove(folder: string): string | undefined {
  if (isWorkspace(folder)) return folder;
  return dirname(folder) === folder ? undefined : workspaceAbove(dirname(folder));
}

function isWorkspace(folder: string): boolean {
  const has = (path: string): boolean => existsSync(join(folder, path));
  return (
    has('pnpm-workspace.yaml') && (has('vendor/runner.tgz') || has('apps/runner/bin/puzzles.js'))
  );
}

/** The way from a folder to a file, with forward slashes on every system. */
export function slashedPath(folder: string, file: string): string {
  return slashed(relative(folder, file));
}

/** Paths are shown and stored with forward slashes, which Windows takes too. */
export function slashed(path: string): string {
  return path.replaceAll(sep, '/');
}
