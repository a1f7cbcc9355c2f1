import { watch } from 'chokidar';
import { once } from 'node:events';
import { basename, dirname, join, resolve } from 'node:path';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { isWithin } from '../workspace/context.ts';
import { filesUnder, namesIn, stateOf } from '../workspace/files.ts';
import { answersFileOf, ownerOf } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';

export interface Watcher {
  /** After a puzzle has failed to load, any source file counts, as it may be the one that was missing. */
  loadFailed: boolean;
  /** Marks the inputs as seen in their present state, since a round is about to read them. */
  seeInputs(): void;
  /** Rejects if watching stops working. */
  broken: Promise<never>;
  close(): Promise<void>;
}

/** Editors' swap files and backups have other endings. */
const CODE_OR_JSON = /^[^.].*\.([cm]?[jt]sx?|json)$/;
/** Such as `input.txt`, `example2.txt` and `sample1.part2.txt`. */
const INPUT_NAME = /^(input|example\d*|sample\d+)(\.part\d)?\.txt$/;
const ANSWERS_NAME = /^[^.].*\.answers\.json$/;

/**
 * An event may come long after its change, when a round has read the file already. Starting again then
 * would clear the screen and cancel a key. So an event counts only if the file is not as it was last seen.
 */
class SeenFiles {
  readonly #states = new Map<string, string | undefined>();

  /** Returns whether the file has come, gone or changed since the last time. */
  see(file: string): boolean {
    const state = stateOf(file);
    const isNew = state !== this.#states.get(file);
    this.#states.set(file, state);
    return isNew;
  }

  seeAllUnder(folder: string): void {
    const earlier = [...this.#states.keys()].filter((file) => isWithin(folder, file));
    for (const file of [...earlier, ...filesUnder(folder)]) this.see(file);
  }
}

/** Calls `onChange` for what the puzzle imports and for its inputs, and not for what it writes. */
export async function watchPuzzle(
  sandbox: Pick<Sandbox, 'sources'>,
  puzzle: PuzzlePackage,
  inputFile: string,
  onChange: (file: string) => void,
): Promise<Watcher> {
  // Folders are watched, and not files, so that a file may be replaced or may not exist yet.
  const folders = new Set([puzzle.folder, puzzle.inputs, dirname(inputFile)]);
  const isWatched = (folder: string): boolean =>
    folders.has(folder) ||
    isWithin(join(puzzle.folder, 'src'), folder) ||
    isWithin(puzzle.inputs, folder);
  // While the folder of inputs does not exist, chokidar waits for it from the nearest one above.
  const isWanted = (folder: string): boolean =>
    isWatched(folder) || isWithin(folder, puzzle.inputs);
  const seen = new SeenFiles();
  const events = watch([...folders], {
    // `resolve`, since these paths have forward slashes on Windows too.
    ignored: (path, stats) => stats?.isDirectory() === true && !isWanted(resolve(path)),
  });
  const watcher: Watcher = {
    loadFailed: true,
    seeInputs: () => seen.seeAllUnder(puzzle.inputs),
    broken: once(events, 'error').then(async ([error]) => {
      await events.close();
      throw error;
    }),
    close: () => events.close(),
  };

  const imported = new Set<string>();
  const matters = (file: string): boolean => {
    const name = basename(file);
    if (ownerOf(file) === inputFile || file === answersFileOf(inputFile)) return true;
    if (isWithin(puzzle.inputs, file)) {
      if (INPUT_NAME.test(name) || ANSWERS_NAME.test(name)) return true;
      // Any other file is an input if it has answers.
      return stateOf(answersFileOf(file)) !== undefined;
    }
    return imported.has(file) || (watcher.loadFailed && CODE_OR_JSON.test(name));
  };
  let isReady = false;
  const check = (path: string): void => {
    const file = resolve(path);
    const hasChanged = seen.see(file);
    if (hasChanged && isReady && matters(file)) onChange(file);
  };

  // Each file is added as its folder comes to be watched, which also shows a save from just before.
  events.on('add', check);
  // The files in a folder that is moved away have no events of their own.
  events.on('unlink', check);
  // chokidar drops a change that comes within 50 ms of the last. Its raw events miss none.
  events.on('raw', (_event, name, details) => {
    const { watchedPath = '' } = details as { watchedPath?: string };
    check(watchedPath);
    check(join(watchedPath, name ?? ''));
  });
  await Promise.race([once(events, 'ready'), watcher.broken]);
  isReady = true;

  sandbox.sources.on('file', (file) => {
    imported.add(file);
    const folder = dirname(file);
    if (isWatched(folder)) return;
    folders.add(folder);
    for (const name of namesIn(folder)) seen.see(join(folder, name));
    events.add(folder);
  });
  return watcher;
}
