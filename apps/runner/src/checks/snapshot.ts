// turbo stores a pass under the digest from before the task. If a file changes in between, as with
// `git stash`, that pass is for other code. So the digest comes with a snapshot of each file's state,
// which also shows a file that has been changed and changed back.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { memoised } from '../lazy.ts';
import type { Context } from '../workspace/context.ts';
import { replaceFile } from '../workspace/disk.cjs';
import { isGenerated, namesIn, stateOf } from '../workspace/files.ts';
import { tryReadJson } from '../workspace/json.ts';

/** turbo stores every pass. So a task that has passed, and must not be stored, ends with this status. */
export const PASSED_UNSTORED = 75;

interface Needs<Path> {
  digests: Record<'code' | 'run', string>;
  code: Path[];
  data: Path[];
  /** Its tests depend on every path. */
  runsFiles: boolean;
}

export interface Snapshot {
  /** Of files, and of the folders that they are in, which show a file that is added. */
  states: [path: string, state: string][];
  /** By a package's folder. Each path is a place in `states`, since packages share most. */
  packages: Record<string, Needs<number>>;
}

export class SnapshotTaker {
  readonly #snapshot: Snapshot = { states: [], packages: {} };
  /** Notes a path's state when it is first given, which has to be before it is read. */
  readonly note = memoised((path) => this.#snapshot.states.push([path, stateNow(path)]) - 1);
  readonly #noteFolderOf = memoised((path) => this.note(dirname(path)));

  addPackage(folder: string, needs: Needs<string>): void {
    const places = { code: this.addFiles(needs.code), data: this.addFiles(needs.data) };
    this.#snapshot.packages[folder] = { ...needs, ...places };
  }

  addFiles(files: string[]): number[] {
    return [...new Set([...files.map(this.note), ...files.map(this.#noteFolderOf)])];
  }

  save(context: Context): void {
    replaceFile(snapshotFile(context), JSON.stringify(this.#snapshot));
  }
}

export function snapshotFile({ home }: Context): string {
  return join(home, '.digests/snapshot.json');
}

export function readSnapshot(context: Context): Snapshot {
  return tryReadJson<Snapshot>(snapshotFile(context)) ?? { states: [], packages: {} };
}

/** A path that a package's task depends on, and that has changed since the snapshot, if there is one. */
export function changedPath(
  { states, packages }: Snapshot,
  folder: string,
  isTest: boolean,
): string | undefined {
  const { code = [], data = [], runsFiles } = packages[folder] ?? {};
  const places = isTest ? [...code, ...(runsFiles ? states.keys() : data)] : code;
  return places.map((place) => states[place]!).find(([path, then]) => stateNow(path) !== then)?.[0];
}

/** The tools themselves write into a package's folder, so there only the player's names count. */
function stateNow(path: string): string {
  if (!existsSync(`${path}/package.json`)) return stateOf(path) ?? 'gone';
  const names = namesIn(path).filter((name) => !name.startsWith('.') && !isGenerated(path, name));
  return names.join('/');
}
