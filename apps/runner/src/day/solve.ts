import type { InputSource } from '../inputs.ts';
import type { LoadedPuzzle } from '../loaded-puzzle.ts';
import type { Reporter } from '../print/results.ts';
import { type PartResult, type Selection, solveParts } from '../results.ts';

export interface Run {
  puzzle: LoadedPuzzle;
  source: InputSource;
  /** In place of what the selection says. */
  only?: Pick<Selection, 'part' | 'options'>;
}

/** One after another, so that no run disturbs another's time. After `signal`, nothing is reported. */
export async function solveAndReport(
  runs: Run[],
  selection: Selection,
  reporter: Reporter,
  signal?: AbortSignal,
): Promise<PartResult[]> {
  const results: PartResult[] = [];
  for (const [index, { puzzle, source, only }] of runs.entries()) {
    reporter.begin?.(puzzle.package, source.name);
    for await (const result of solveParts(
      puzzle,
      source,
      only ? { variant: selection.variant, ...only } : selection,
    )) {
      signal?.throwIfAborted();
      reporter.result(result);
      results.push(result);
    }
    if (runs[index + 1]?.puzzle !== puzzle) puzzle.stop();
  }
  reporter.end?.(results);
  return results;
}
