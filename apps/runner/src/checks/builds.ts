import { existsSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { filesUnder } from '../workspace/files.ts';
import { packageNames } from '../workspace/packages.ts';

const OUTPUT = /\.(d\.[cm]?ts|[cm]?js)(\.map)?$/;
const SOURCE = /\.[cm]?[jt]sx?$/;

/** Removes what was built from sources that are gone. Neither tsc nor turbo's cache deletes a file. */
export function removeStaleOutputs(home: string): void {
  for (const name of packageNames(home)) {
    const [sources, outputs] = ['src', 'dist'].map((inner) => join(home, 'packages', name, inner));
    if (!existsSync(outputs!)) continue;
    const stems = new Set(
      filesUnder(sources!).map((file) => relative(sources!, file).replace(SOURCE, '')),
    );
    for (const file of filesUnder(outputs!)) {
      if (!stems.has(relative(outputs!, file).replace(OUTPUT, ''))) rmSync(file);
    }
  }
}
