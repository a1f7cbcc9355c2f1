import { existsSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { filesUnder, isGenerated } from '../workspace/files.ts';
import { packageNames, readManifest } from '../workspace/packages.ts';
import { SOURCE } from '../workspace/syntax.ts';

const OUTPUT = /\.(d\.[cm]?ts|[cm]?js)(\.map)?$/;

/**
 * Removes what was built from sources that are gone, since neither tsc nor turbo's cache deletes a file.
 * Only in the tool's own packages is each output known to be named for its source.
 */
export function removeStaleOutputs(home: string): void {
  for (const name of packageNames(home)) {
    const folder = join(home, 'packages', name);
    const sources = join(folder, 'src');
    const outputs = join(folder, 'dist');
    if (!existsSync(outputs) || !isGenerated(folder, 'dist')) continue;
    if (!readManifest(folder).partOfTool) continue;
    const stems = new Set(
      filesUnder(sources).map((file) => relative(sources, file).replace(SOURCE, '')),
    );
    for (const file of filesUnder(outputs)) {
      if (!stems.has(relative(outputs, file).replace(OUTPUT, ''))) rmSync(file);
    }
  }
}
