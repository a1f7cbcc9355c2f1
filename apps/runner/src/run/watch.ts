import { answersFileOf } from '@p/puzzle/files';
import { watch } from 'chokidar';
import { once } from 'node:events';
import { basename, dirname, join, resolve } from 'node:path';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { isWithin } from '../workspace/context.ts';
import { exampleFiles } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';

export interface Watcher {
  /**
   * Takes in the files that the puzzle's bundles have imported since the last call. After a build
   * that failed, any source file counts, as it may be the one that was missing.
   */
  refresh(state: { buildFailed: boolean }): void;
  /** Rejects if watching stops working. */
  broken: Promise<never>;
}

/** Editors' swap files and backups have other endings. */
const SOURCE = /^[^.].*\.([cm]?[jt]sx?|json)$/;
const INPUT = /^(input|example\d*|sample\d+)\.txt$|^[^.].*\.answers\.json$/;

/** Calls `onChange` for what the puzzle imports and for its inputs, and not for what it writes. */
export async function watchPuzzle(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
  inputFile: string,
  onChange: () => void,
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

  let imported = new Set<string>();
  let buildFailed = true;
  const matters = (file: string): boolean => {
    if (file === inputFile || file === answersFileOf(inputFile)) return true;
    if (isWithin(puzzle.inputs, file)) {
      return INPUT.test(basename(file)) || exampleFiles(puzzle).includes(file);
    }
    const isImported = imported.has(file) || sandbox.sourcesOf(puzzle).includes(file);
    return isImported || (buildFailed && SOURCE.test(basename(file)));
  };
  const check = (...paths: string[]): void => {
    if (paths.some((path) => matters(resolve(path)))) onChange();
  };

  await once(watcher, 'ready');
  // chokidar drops a change that comes within 50 ms of the last. Its raw events miss none.
  watcher.on('raw', (_event, name, details) => {
    const { watchedPath = '' } = details as { watchedPath?: string };
    check(watchedPath, join(watchedPath, name ?? ''));
  });
  // A new folder may have its files before it is watched.
  watcher.on('add', (path) => check(path));
  return {
    broken: once(watcher, 'error').then(async ([error]) => {
      await watcher.close();
      throw error;
    }),
    refresh(state) {
      const sources = sandbox.sourcesOf(puzzle);
      buildFailed = state.buildFailed;
      imported = new Set(sources);
      for (const folder of sources.map((file) => dirname(file))) {
        if (isWanted(folder)) continue;
        folders.add(folder);
        watcher.add(folder);
      }
    },
  };
}
