// Tells whether a solver keeps work between calls, without a clock. V8's block coverage counts how
// often each block of code runs, and a solver that starts afresh runs every block equally often in
// each call. Kept work shows as a block of the player's code that the second call runs less often than
// the first, or as a memo of the kit's that computes less. What else a library keeps is its own affair.
import { seededRandom } from '@p/puzzle';
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { origins } from './loader/index.ts';

type Range = Profiler.CoverageRange;
type Compute = (...args: unknown[]) => unknown;

interface Counts {
  /** For each of the player's files. A range inside another overrides its count. */
  blocks: Map<string, Range[]>;
  memoMisses: number;
}

const HAS_MAGLEV = parseInt(process.versions.node) >= 22;
const INLINING_FLAGS = HAS_MAGLEV ? ['turbo-inlining', 'maglev-inlining'] : ['turbo-inlining'];

const session = new Session();
let memoMisses = 0;

export async function startCounting(): Promise<void> {
  Object.defineProperty(globalThis, Symbol.for('puzzles.memo'), { value: countingMisses });
  session.connect();
  await session.post('Profiler.enable');
  await resetCounts();
}

/** The kit hands over each function that it is about to memoise. */
function countingMisses(compute: Compute): Compute {
  return (...args) => {
    memoMisses++;
    return compute(...args);
  };
}

/** Whether a second call does less than the first. */
export async function keepsWork(callSolver: () => Promise<unknown>): Promise<boolean> {
  // V8 leaves out a function that has only run inlined, which would look like saved work.
  for (const flag of INLINING_FLAGS) setFlagsFromString(`--no-${flag}`);
  try {
    const first = await countCall(callSolver);
    const second = await countCall(callSolver);
    if (second.memoMisses < first.memoMisses) return true;
    return [...first.blocks].some(([file, ranges]) =>
      runsLess(ranges, second.blocks.get(file) ?? []),
    );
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
  memoMisses = 0;
  await callSolver();
  const { result } = await session.post('Profiler.takePreciseCoverage');
  const blocks: Counts['blocks'] = new Map();
  for (const { url, functions } of result) {
    if (!url.startsWith('file:')) continue;
    const file = fileURLToPath(url);
    if (origins().isPlayers(file))
      blocks.set(
        file,
        functions.flatMap(({ ranges }) => ranges),
      );
  }
  return { blocks, memoMisses };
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
