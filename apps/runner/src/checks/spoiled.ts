// A script such as `tsc` knows nothing of the snapshot, so turbo stores its pass whatever has changed.
// The digest that it was stored under is then spoiled, and is not used again.
import { join } from 'node:path';
import type { Context } from '../workspace/context.ts';
import { replaceFile } from '../workspace/disk.cjs';
import { tryReadJson } from '../workspace/json.ts';
import { changedPath, readSnapshot } from './snapshot.ts';

/** Whether a script is one check of the tool's and no more. Such a task compares the snapshot itself. */
export function isToolsCheck(script: string): boolean {
  return /^puzzles (test|typecheck|lint)( [\w .=-]*)?$/.test(script);
}

export function spoiledDigests(context: Context): string[] {
  return tryReadJson<string[]>(spoiledFile(context)) ?? [];
}

/** For the end of a run that has taken a snapshot. */
export function spoilChangedDigests(context: Context): void {
  const snapshot = readSnapshot(context);
  const spoiled: string[] = [];
  for (const folder of Object.keys(snapshot.packages)) {
    if (hasOnlyToolsChecks(folder)) continue;
    if (changedPath(snapshot, folder, true) === undefined) continue;
    const digest = changedPath(snapshot, folder, false) === undefined ? 'run' : 'code';
    spoiled.push(snapshot.packages[folder]!.digests[digest]);
  }
  if (spoiled.length === 0) return;
  replaceFile(spoiledFile(context), JSON.stringify([...spoiledDigests(context), ...spoiled]));
}

/** A day also has the script `start`, which is no task of turbo's. */
function hasOnlyToolsChecks(folder: string): boolean {
  const manifest = tryReadJson<{ scripts?: Record<string, string> }>(join(folder, 'package.json'));
  // A package that has gone may come back, and its scripts are not known.
  if (!manifest) return false;
  return Object.entries(manifest.scripts ?? {}).every(
    ([name, script]) => isToolsCheck(script) || name === 'start',
  );
}

/** Beside turbo's cache, so that the two are deleted together. */
function spoiledFile({ home }: Context): string {
  return join(home, '.turbo/spoiled-digests.json');
}
