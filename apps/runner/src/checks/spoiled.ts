// A script such as `tsc` knows nothing of the snapshot, so turbo stores its pass whatever has changed.
// The digest that it was stored under is then spoiled, and is not used again.
import { join } from 'node:path';
import type { Context } from '../workspace/context.ts';
import { replaceFile } from '../workspace/disk.cjs';
import { tryReadJson } from '../workspace/json.ts';
import { changedPath, readSnapshot } from './snapshot.ts';

/** Whether a script is one command of the tool's and no more. Such a task compares the snapshot itself. */
export function isToolsCommand(script: string): boolean {
  return /^puzzles [\w .=-]+$/.test(script);
}

export function spoiledDigests(context: Context): string[] {
  return tryReadJson<string[]>(spoiledFile(context)) ?? [];
}

/** For the end of a run that has taken a snapshot. */
export function spoilChangedDigests(context: Context): void {
  const snapshot = readSnapshot(context);
  const spoiled: string[] = [];
  for (const folder of Object.keys(snapshot.packages)) {
    const manifest = tryReadJson<{ scripts?: Record<string, string> }>(
      join(folder, 'package.json'),
    );
    const scripts = manifest?.scripts ?? {};
    // A package that has gone may come back, and its scripts are not known.
    if (manifest && Object.values(scripts).every(isToolsCommand)) continue;
    if (changedPath(snapshot, folder, true) === undefined) continue;
    const digest = changedPath(snapshot, folder, false) === undefined ? 'run' : 'code';
    spoiled.push(snapshot.packages[folder]!.digests[digest]);
  }
  if (spoiled.length === 0) return;
  replaceFile(spoiledFile(context), JSON.stringify([...spoiledDigests(context), ...spoiled]));
}

/** Beside turbo's cache, so that the two are deleted together. */
function spoiledFile({ home }: Context): string {
  return join(home, '.turbo/spoiled-digests.json');
}
