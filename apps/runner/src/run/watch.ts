import { answersFileOf } from '@p/puzzle/files';
import { watch } from 'chokidar';
import { once } from 'node:events';
import { basename, dirname, join, resolve } from 'node:path';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { isWithin } from '../workspace/context.ts';
import { exampleFiles } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';

export interface Watcher {
  /** After a puzzle has failed to load, any source file counts, as it may be the one that was missing. */
  loadFailed: boolean;
  /** Rejects if watching stops working. */
  broken: Promise<never>;
}

/** Editors' swap files and backups have other endings. */
const SOURCE = /^[^.].*\.([cm]?[jt]sx?|json)$/;
const INPUT = /^(input|example\d*|sample\d+)(\.part\d)?\.txt$|^[^.].*\.answers\.json$/;

/** Calls `onChange` for what the puzzle imports and for its inputs, and not for what it writes. */
export async function watchPuzzle(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
  inputFile: string,
  onChange: (file: string) => void,
): Promise<Watcher> {
  // Folders are watched, and not files, so that a file may be replaced or may not exist yet.
  const folders = new Set([puzzle.folder, puzzle.inputs, dirname(inputFile)]);
  const isWanted = (folder: string): boolean =>
    folders.has(folder) ||
    isWithin(join(puzzle.folder, 'src'), folder) ||
    isWithin(puzzle.inputs, folder) ||
    isWithin(folder, puzzle.inputs);
  const watcher = watch([...folders], {
    ignoreInitial: true,
    // `resolve`, since these paths have forward slashes on Windows too.
    ignored: (path, stats) => stats?.isDirectory() === true && !isWanted(resolve(path)),
  });

  const imported = new Set<string>();
  const state: Watcher = {
    loadFailed: true,
    broken: once(watcher, 'error').then(async ([error]) => {
      await watcher.close();
      throw error;
    }),
  };
  const matters = (file: string): boolean => {
    if (file.replace(/\.part\d(?=\.txt$)/, '') === inputFile || file === answersFileOf(inputFile))
      return true;
    if (isWithin(puzzle.inputs, file)) {
      return INPUT.test(basename(file)) || exampleFiles(puzzle).includes(file);
    }
    return imported.has(file) || (state.loadFailed && SOURCE.test(basename(file)));
  };
  const check = (...paths: string[]): void => {
    const file = paths.map((path) => resolve(path)).find(matters);
    if (file) onChange(file);
  };

  await Promise.race([once(watcher, 'ready'), state.broken]);
  // chokidar drops a change that comes within 50 ms of the last. Its raw events miss none.
  watcher.on('raw', (_event, name, details) => {
    const { watchedPath = '' } = details as { watchedPath?: string };
    check(watchedPath, join(watchedPath, name ?? ''));
  });
  // A new folder may have its files before it is watched.
  watcher.on('add', (path) => check(path));
  sandbox.sources.on('file', (file) => {
    imported.add(file);
    if (isWanted(dirname(file))) return;
    folders.add(dirname(file));
    watcher.add(dirname(file));
  });
  return state;
}
