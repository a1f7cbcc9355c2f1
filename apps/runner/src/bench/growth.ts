import { join } from 'node:path';
import { linearRegression } from 'simple-statistics';
import { toFailure } from '../failure.ts';
import { countedLoad, describe, type Subject } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { copiedInput } from '../workspace/inputs.ts';
import { keepsWork, medianMsOf, timeWarm } from './warm.ts';

export interface Growth extends Omit<Subject, 'input'> {
  /** The solver keeps its work between calls, so the times are those of first calls. */
  remembers: boolean;
  points: { size: number; bytes: number; ms: number; loadMs?: number; peakBytes: number }[];
  /** Time grows like bytes to this power. Null with fewer than two points. */
  exponent: number | null;
}

/** What was measured on one generated input. */
interface SizeTiming {
  size: number;
  bytes: number;
  /** The solver has kept work between calls, at this size or a smaller one. */
  remembers: boolean;
  coldMs: number;
  warmMs: number;
  loadMs: number;
  peakBytes: number;
}

const DEFAULT_SIZES = { from: 8, to: 2 ** 20 };
// The doubling stops past either of these, since the next could take many times the time or the memory.
const ENOUGH_MS = 1000;
const ENOUGH_BYTES = 2 ** 24;
/** Small inputs mostly measure fixed costs, so the fit uses the largest. */
const FITTED_POINTS = 5;

/** Empty for a puzzle that cannot generate inputs, and for a part that is not solved yet. */
export async function measureGrowth(sandbox: Sandbox, request: Request): Promise<Growth[]> {
  const growth = { puzzle: request.puzzle.name, part: request.part };
  try {
    const measurements = await measureEachSize(sandbox, request);
    const isCold = measurements.some(({ remembers }) => remembers);
    const points = measurements.map(({ size, bytes, coldMs, loadMs, warmMs, peakBytes }) => {
      const ms = isCold ? coldMs : warmMs;
      return { size, bytes, ms, loadMs: countedLoad(loadMs), peakBytes };
    });
    if (points.length === 0) return [];
    return [{ ...growth, remembers: isCold, points, exponent: fittedExponent(points) }];
  } catch (error) {
    return [{ ...growth, remembers: false, points: [], exponent: null, failure: toFailure(error) }];
  }
}

async function measureEachSize(sandbox: Sandbox, request: Request): Promise<SizeTiming[]> {
  const { puzzle, options, timeout } = request;
  const { generates, growthSizes: sizes = DEFAULT_SIZES } = await describe(sandbox, request);
  if (!generates) return [];
  const file = join(sandbox.context.scratch, 'generated.txt');
  const generated: Request = { ...request, input: copiedInput('<generated>', file) };
  const measurements: SizeTiming[] = [];
  let remembers = false;
  for (let size = Math.max(1, sizes.from); size <= sizes.to; size *= 2) {
    const bytes = await sandbox.withSession(puzzle, (session) =>
      session.call('generateFile', { size, seed: 1, options, file }, timeout),
    );
    // A new process, whose peak memory does not include the generator's.
    sandbox.stop();
    const measurement = await sandbox.muted.withSession(puzzle, async (session) => {
      const first = await session.call('timeFirstCall', generated, timeout);
      if (!first) return undefined;
      const [warm] = await timeWarm([{ session, request: generated, first }]);
      return { ...first, warmMs: medianMsOf(warm!) };
    });
    if (!measurement) return [];
    remembers ||= await keepsWork(sandbox, generated, measurement.answer);
    const { ms: coldMs, warmMs, loadMs, peakBytes } = measurement;
    measurements.push({ size, bytes, remembers, coldMs, warmMs, loadMs, peakBytes });
    const ms = remembers ? coldMs : warmMs;
    if (ms > ENOUGH_MS || bytes > ENOUGH_BYTES) break;
  }
  return measurements;
}

export function fittedExponent(points: { bytes: number; ms: number }[]): number | null {
  const logs = points.slice(-FITTED_POINTS).map(({ bytes, ms }) => [Math.log(bytes), Math.log(ms)]);
  if (logs.length < 2) return null;
  const slope = linearRegression(logs).m;
  return Number.isFinite(slope) ? slope : null;
}
