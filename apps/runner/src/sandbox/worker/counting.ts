// Tells whether a solver keeps work between calls, without a clock. V8's block coverage counts how
// often each block of code runs, and a solver that starts afresh runs every block equally often in
// each call. A cache shows as a block that the second call runs less often than the first.
import { seededRandom } from '@p/puzzle';
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { fileURLToPath } from 'node:url';
import { isPuzzleCode } from './loader/index.ts';

/** For each script's URL. A range inside another overrides its count. */
type Counts = Map<string, Profiler.CoverageRange[]>;

const session = new Session();

export async function startCounting(): Promise<void> {
  session.connect();
  await session.post('Profiler.enable');
  await resetCounts();
}

export async function keepsWork(callSolver: () => Promise<unknown>): Promise<boolean> {
  const [first, second] = [await countCall(callSolver), await countCall(callSolver)];
  return [...first].some(([url, before]) => {
    const after = second.get(url) ?? [];
    return [...before, ...after].some(
      ({ startOffset }) => countAt(after, startOffset) < countAt(before, startOffset),
    );
  });
}

/** Starting again also drops optimised code, whose calls V8 would not count. */
async function resetCounts(): Promise<void> {
  await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  await session.post('Profiler.takePreciseCoverage');
}

async function countCall(callSolver: () => Promise<unknown>): Promise<Counts> {
  // A randomised solver has to take the same way both times.
  const random = seededRandom(1);
  Math.random = () => random.between(0, 2 ** 32 - 1) / 2 ** 32;
  await resetCounts();
  await callSolver();
  const { result } = await session.post('Profiler.takePreciseCoverage');
  return new Map(
    result
      .filter(({ url }) => url.startsWith('file:') && isPuzzleCode(fileURLToPath(url)))
      .map(({ url, functions }) => [url, functions.flatMap(({ ranges }) => ranges)]),
  );
}

function countAt(ranges: Profiler.CoverageRange[], offset: number): number {
  const around = ranges.filter((range) => range.startOffset <= offset && offset < range.endOffset);
  const length = (range: Profiler.CoverageRange): number => range.endOffset - range.startOffset;
  return around.sort((a, b) => length(a) - length(b))[0]?.count ?? 0;
}
