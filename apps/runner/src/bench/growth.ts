import { join } from 'node:path';
import { linearRegression, median } from 'simple-statistics';
import { toFailure } from '../failure.ts';
import { describe, repeatingTimeout, type Subject } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { remembers } from './measure.ts';

export interface Growth extends Omit<Subject, 'input'> {
  /** The solver keeps its work between calls, so the times are those of first calls. */
  remembers: boolean;
  points: { size: number; bytes: number; ms: number; peakBytes: number }[];
  /** Time grows like bytes to this power. Null with fewer than two points. */
  exponent: number | null;
}

const DEFAULT_SIZES = { from: 8, to: 2 ** 20 };
/** The next doubling could take many times as long, or as much. */
const [ENOUGH_MS, ENOUGH_BYTES] = [1000, 2 ** 24];
/** Small inputs mostly measure fixed costs, so the fit uses the largest. */
const FITTED_POINTS = 5;

/** Empty for a puzzle that cannot generate inputs, and for a part that is not solved yet. */
export async function measureGrowth(sandbox: Sandbox, request: Request): Promise<Growth[]> {
  const growth = { puzzle: request.puzzle.name, part: request.part };
  try {
    const weights = await weighEachSize(sandbox, request);
    const isCold = weights.some(({ coldMs, samples }) => remembers(coldMs, samples));
    const points = weights.map(({ size, bytes, coldMs, samples, peakBytes }) => {
      return { size, bytes, ms: isCold ? coldMs : median(samples.times), peakBytes };
    });
    if (points.length === 0) return [];
    return [{ ...growth, remembers: isCold, points, exponent: fittedExponent(points) }];
  } catch (error) {
    return [{ ...growth, remembers: false, points: [], exponent: null, failure: toFailure(error) }];
  }
}

async function weighEachSize(sandbox: Sandbox, request: Request) {
  const { puzzle, options, timeout } = request;
  const { generates, growthSizes: sizes = DEFAULT_SIZES } = await describe(sandbox, request);
  const file = join(sandbox.context.scratch, 'generated.txt');
  const generated: Request = { ...request, input: { name: '<generated>', file, kind: 'copy' } };
  const weights = [];
  for (let size = Math.max(1, sizes.from); generates && size <= sizes.to; size *= 2) {
    const bytes = await sandbox.withSession(puzzle, (session) =>
      session.call('generateFile', { size, seed: 1, options, file }, timeout),
    );
    // A new process, whose peak memory does not include the generator's.
    sandbox.stop();
    const weight = await sandbox.withSession(puzzle, (session) =>
      session.call('weigh', generated, repeatingTimeout(request)),
    );
    if (!weight) return [];
    weights.push({ size, bytes, ...weight });
    const ms = remembers(weight.coldMs, weight.samples) ? weight.coldMs : weight.samples.earlyMs;
    if (ms > ENOUGH_MS || bytes > ENOUGH_BYTES) break;
  }
  return weights;
}

export function fittedExponent(points: { bytes: number; ms: number }[]): number | null {
  const logs = points.slice(-FITTED_POINTS).map(({ bytes, ms }) => [Math.log(bytes), Math.log(ms)]);
  const slope = logs.length > 1 ? linearRegression(logs).m : NaN;
  return Number.isFinite(slope) ? slope : null;
}
