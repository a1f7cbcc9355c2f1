// Tells whether a solver keeps work between calls, without a clock. V8's block coverage counts how
// often each block of code runs, and a solver that starts afresh runs every block equally often in
// each call. Kept work shows as a block that the second call runs less often than the first.
import { seededRandom } from '@p/puzzle';
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';

type Range = Profiler.CoverageRange;
/** For each file. A range inside another overrides its count. */
type Counts = Map<string, Range[]>;

const HAS_MAGLEV = parseInt(process.versions.node) >= 22;
const INLINING_FLAGS = HAS_MAGLEV ? ['turbo-inlining', 'maglev-inlining'] : ['turbo-inlining'];

const session = new Session();

export async function startCounting(): Promise<void> {
  session.connect();
  await session.post('Profiler.enable');
  await resetCounts();
}

/** The files in which a second call does less than the first. */
export async function filesThatKeepWork(callSolver: () => Promise<unknown>): Promise<string[]> {
  // V8 leaves out a function that has only run inlined, which would look like saved work.
  for (const flag of INLINING_FLAGS) setFlagsFromString(`--no-${flag}`);
  try {
    const first = await countCall(callSolver);
    const second = await countCall(callSolver);
    return [...first.keys()].filter((file) => runsLess(first.get(file)!, second.get(file) ?? []));
  } finally {
    // The flags hold for the whole process.
    for (const flag of INLINING_FLAGS) setFlagsFromString(`--${flag}`);
  }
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
  const counts: Counts = new Map();
  for (const { url, functions } of result) {
    if (!url.startsWith('file:')) continue;
    const file = fileURLToPath(url);
    const ranges = functions.flatMap((one) => one.ranges);
    if (file !== __filename) counts.set(file, ranges);
  }
  return counts;
}

function runsLess(before: Range[], after: Range[]): boolean {
  return [...before, ...after].some(
    ({ startOffset }) => countAt(after, startOffset) < countAt(before, startOffset),
  );
}

/** The count of the innermost range around an offset. */
function countAt(ranges: Range[], offset: number): number {
  let shortest = Infinity;
  let count = 0;
  for (const range of ranges) {
    const length = range.endOffset - range.startOffset;
    if (offset < range.startOffset || offset >= range.endOffset || length >= shortest) continue;
    shortest = length;
    count = range.count;
  }
  return count;
}
