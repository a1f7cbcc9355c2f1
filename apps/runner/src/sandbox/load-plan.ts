import type { TsconfigRaw } from 'esbuild';
import { join } from 'node:path';
import { cacheFolder, type Context } from '../workspace/context.ts';
import { builtLibraries } from '../tools/bundler.ts';
import { entryOf, type PuzzlePackage } from '../workspace/packages.ts';
import { type Homes, Resolver } from '../workspace/resolve.ts';

export type CompilerOptions = NonNullable<TsconfigRaw['compilerOptions']>;

/** Those of a tsconfig that change what code does. */
const MEANINGFUL_OPTIONS = [
  'alwaysStrict',
  'strict',
  'target',
  'useDefineForClassFields',
  'experimentalDecorators',
  'verbatimModuleSyntax',
  'preserveValueImports',
  'importsNotUsedAsValues',
  'jsx',
  'jsxFactory',
  'jsxFragmentFactory',
  'jsxImportSource',
];

/** All that a worker needs to load a puzzle. */
export interface LoadPlan extends Homes {
  entry: string;
  /** The folder that keeps each file's JavaScript, for the next worker. */
  cache: string;
  /** For the entry of each of the tool's libraries, the file to run in its place. */
  built: Record<string, string>;
  /** Those of the entry. */
  compilerOptions: CompilerOptions;
  /** Whether the runner wants to hear of each source file. */
  isWatched: boolean;
}

export async function loadPlanOf(
  context: Context,
  puzzle: PuzzlePackage,
  isWatched: boolean,
): Promise<LoadPlan> {
  const homes = { home: puzzle.home, installed: context.home };
  const entry = entryOf(puzzle);
  const isLasting = context.inWorkspace && puzzle.home === context.home;
  const cache = join(isLasting ? cacheFolder(context) : context.scratch, `code-${context.version}`);

  return {
    ...homes,
    entry,
    cache,
    built: context.inWorkspace && context.source ? await builtLibraries(puzzle.home, cache) : {},
    compilerOptions: compilerOptionsOf(new Resolver(homes), entry),
    isWatched,
  };
}

/** From the tsconfig.json that is nearest to the file. */
export function compilerOptionsOf(resolver: Resolver, file: string): CompilerOptions {
  const all = Object.entries(resolver.tsconfigOf(file)?.config.compilerOptions ?? {});
  return Object.fromEntries(all.filter(([name]) => MEANINGFUL_OPTIONS.includes(name)));
}
