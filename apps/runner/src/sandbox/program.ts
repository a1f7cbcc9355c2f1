import { join } from 'node:path';
import { cacheFolder } from '../workspace/cache.ts';
import type { Context } from '../workspace/context.ts';
import { builtLibraries } from '../workspace/libraries.ts';
import { entryOf, type PuzzlePackage } from '../workspace/packages.ts';
import { type Homes, Resolver } from '../workspace/resolve.ts';

/** All that a worker needs to load a puzzle. */
export interface Program extends Homes {
  entry: string;
  /** Keeps each file without its types, for the next worker. */
  cache: string;
  /** For the entry of each of the tool's libraries, the file to run in its place. */
  built: Record<string, string>;
  /** Those of the puzzle's tsconfig that change what its code does. */
  compilerOptions: {
    experimentalDecorators?: boolean;
    useDefineForClassFields?: boolean;
    verbatimModuleSyntax?: boolean;
  };
  /** Whether the runner wants to hear of each source file. */
  isWatched: boolean;
}

export async function programOf(
  context: Context,
  puzzle: PuzzlePackage,
  isWatched: boolean,
): Promise<Program> {
  const homes = { home: puzzle.home, installed: context.home };
  const entry = entryOf(puzzle);
  const isLasting = context.inWorkspace && puzzle.home === context.home;
  const cache = join(isLasting ? cacheFolder(context) : context.scratch, `code-${context.version}`);
  const { experimentalDecorators, useDefineForClassFields, verbatimModuleSyntax } =
    new Resolver(homes).tsconfigOf(entry)?.config.compilerOptions ?? {};
  return {
    ...homes,
    entry,
    cache,
    built: context.inWorkspace && context.source ? await builtLibraries(puzzle.home, cache) : {},
    compilerOptions: { experimentalDecorators, useDefineForClassFields, verbatimModuleSyntax },
    isWatched,
  };
}
