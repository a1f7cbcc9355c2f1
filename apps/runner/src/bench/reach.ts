// Which of a workspace's files can change a puzzle's time.
import { ImportGraph } from '../checks/imports.ts';
import type { Commit } from '../tools/git.ts';
import { slashedPath } from '../workspace/context.ts';
import { entryOf, listPuzzles, type PuzzlePackage, TOOL_LIBRARIES } from '../workspace/packages.ts';

export interface Reach {
  /** For a path from the workspace's root. */
  includes(path: string): boolean;
  /** The folders of the npm packages that it imports. */
  packages: string[];
}

/** Inputs, the runner, the list of npm packages, pages and pictures count only if they are imported. */
const SELDOM_MATTERS = /^(inputs\/|vendor\/|pnpm-lock\.yaml$)|\.(md|svg|cpuprofile)$/i;
const VENDORED_LIBRARIES = TOOL_LIBRARIES.map((name) => `vendor/${name}.tgz`);

/** The puzzle's package, and all that it imports from. If it can read or run files, that is not all. */
export function reachOf(puzzle: PuzzlePackage, graph = new ImportGraph(puzzle.home)): Reach {
  const { home } = puzzle;
  const reached = graph.reachedFrom([entryOf(puzzle)]);
  const needs = reached.map((file) => graph.needsOf(file));
  const mayRead = needs.some(({ mayRead }) => mayRead);
  const mayRun = needs.some(({ mayRun }) => mayRun);
  const imported = new Set(reached.map((file) => slashedPath(home, file)));
  const used = new Set([...imported].map(unitOf));
  const days = new Set(listPuzzles(home).map(({ name }) => `packages/${name}`));
  const usesToolLibrary = reached.some((file) =>
    graph.mentionsOf(file).specifiers.some((specifier) => specifier.startsWith('@p/')),
  );

  function includes(path: string): boolean {
    if (imported.has(path)) return true;
    if (VENDORED_LIBRARIES.includes(path)) return usesToolLibrary || mayRun;
    if (SELDOM_MATTERS.test(path)) return false;
    const unit = unitOf(path);
    return mayRun || used.has(unit) || unit.startsWith('tsconfig') || (mayRead && !days.has(unit));
  }
  return { includes, packages: [...new Set(needs.flatMap(({ packages }) => packages))] };
}

/** Both versions run with today's inputs and npm packages. */
export function isUnchanged(puzzle: PuzzlePackage, { changedFiles }: Commit): boolean {
  const reach = reachOf(puzzle);
  return !changedFiles.some((path) => reach.includes(path));
}

/** The package that a path is in, or else its folder or file in the root. */
function unitOf(path: string): string {
  return path.split('/', path.startsWith('packages/') ? 2 : 1).join('/');
}
