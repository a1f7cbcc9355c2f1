import { ImportGraph } from '../checks/imports.ts';
import type { Commit } from '../tools/git.ts';
import { slashedPath } from '../workspace/context.ts';
import { entryOf, listPuzzles, type PuzzlePackage } from '../workspace/packages.ts';

/**
 * Both versions run with today's inputs and npm packages. So a change to those, or to a page or a picture,
 * counts only if the file is imported.
 */
const SELDOM_MATTERS = /^(inputs\/|vendor\/|pnpm-lock\.yaml$)|\.(md|svg)$/;

/** Whether no file that differs from the commit can be a part of this puzzle, or of its libraries. */
export function isUnchanged(puzzle: PuzzlePackage, { changedFiles }: Commit): boolean {
  const { home } = puzzle;
  const graph = new ImportGraph(home);
  const reached = graph.reachedFrom([entryOf(puzzle)]);
  const mayRead = reached.some((file) => graph.needsOf(file).mayRead);
  const mayRun = reached.some((file) => graph.needsOf(file).mayRun);
  const imported = reached.map((file) => slashedPath(home, file));
  const changed = changedFiles.filter(
    (path) => imported.includes(path) || !SELDOM_MATTERS.test(path),
  );
  const used = new Set(imported.map(unitOf));
  const days = new Set(listPuzzles(home).map(({ name }) => `packages/${name}`));
  const matters = (unit: string): boolean =>
    mayRun || used.has(unit) || unit.startsWith('tsconfig') || (mayRead && !days.has(unit));
  return !changed.map(unitOf).some(matters);
}

/** The package that a path is in, or else its folder or file in the root. */
function unitOf(path: string): string {
  return path.split('/', path.startsWith('packages/') ? 2 : 1).join('/');
}
