import type { Part } from '@p/puzzle';
import { join } from 'node:path';
import { linearRegression } from 'simple-statistics';
import type { Context } from '../context.ts';
import type { Job } from '../job.ts';
import { withProgress } from '../print/progress.ts';

export interface Growth {
  puzzle: string;
  part: Part;
  points: { size: number; bytes: number; ms: number; peakBytes: number }[];
  /** Time grows like bytes to this power. Null with fewer than two points. */
  exponent: number | null;
}

const DEFAULT_SIZES = { from: 8, to: 2 ** 20 };
/** The next doubling could take many times as long, or as much. */
const [ENOUGH_MS, ENOUGH_BYTES] = [1000, 2 ** 24];
/** Small inputs mostly measure fixed costs, so the fit uses the largest. */
const FITTED_POINTS = 5;

export async function measureGrowth(context: Context, job: Job, part: Part): Promise<Growth[]> {
  const { puzzle, options } = job;
  const { name } = puzzle.package;
  const { from, to } = job.description.growthSizes ?? DEFAULT_SIZES;
  const file = join(context.scratch, 'generated.txt');
  const points: Growth['points'] = [];
  for (let size = Math.max(1, from); size <= to; size *= 2) {
    const label = `${name} part ${part}, size ${size}`;
    const bytes = await withProgress(
      label,
      puzzle.run('generateFile', { size, seed: 1, options, file }),
    );
    // A new process, whose peak memory does not include the generator's.
    puzzle.stop();
    const weight = await withProgress(label, puzzle.run('weigh', { part, options, file }));
    if (!weight) return [];
    points.push({ size, bytes, ...weight });
    if (weight.ms > ENOUGH_MS || bytes > ENOUGH_BYTES) break;
  }
  return [{ puzzle: name, part, points, exponent: fittedExponent(points) }];
}

export function fittedExponent(points: { bytes: number; ms: number }[]): number | null {
  const logs = points.slice(-FITTED_POINTS).map(({ bytes, ms }) => [Math.log(bytes), Math.log(ms)]);
  const slope = logs.length > 1 ? linearRegression(logs).m : NaN;
  return Number.isFinite(slope) ? slope : null;
}
