import { mean, median, quantile, sampleStandardDeviation } from 'simple-statistics';
import type { FailureDetails } from '../failure.ts';
import {
  describe,
  failedPart,
  type PartResult,
  solve,
  type Status,
  type Subject,
  variantsOf,
} from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Cost, Times } from '../total.ts';
import { isStart, quotedAnswer, type Start, startAgain, timeCold } from './cold.ts';
import { keepsWork, timeWarm } from './warm.ts';

/** One line of a benchmark. The figures are null where nothing could be measured. */
export interface Measurement extends Subject, Times, Pick<PartResult, 'options' | 'inputChanged'> {
  variant: string;
  status: Status;
  p99Ms: number | null;
  /** Half the 95% confidence interval of the mean, in percent. Null with a single timing. */
  marginPercent: number | null;
  /** The number of timings. */
  samples: number;
}

const VARIANT_TIMEOUT_SECONDS = 10;

/** Every implementation. Where no answer is recorded, the variants have to match the default. */
export async function measureVariants(
  sandbox: Sandbox,
  request: Request,
  timeout = VARIANT_TIMEOUT_SECONDS,
): Promise<Measurement[]> {
  const first = await solve(sandbox, request);
  const entry = await measureAfter(sandbox, request, first);
  if (first.status === 'skipped' || first.failure?.kind === 'build') return [entry];
  const expect = first.status === 'unchecked' ? first.answer : undefined;
  const entries = [entry];
  const description = await describe(sandbox, request).catch(() => undefined);
  for (const variant of description ? variantsOf(description, request.part) : []) {
    const entry = await measure(sandbox, { ...request, variant, expect, timeout });
    // Matching the default's answer does not make an answer correct.
    const isMatch = entry.status === 'correct' && expect !== undefined;
    // A variant that is too slow for the input is a finding, and no fault.
    const failure = entry.status === 'timeout' ? undefined : entry.failure;
    entries.push({ ...entry, status: isMatch ? 'unchecked' : entry.status, failure });
  }
  return entries;
}

export async function measure(sandbox: Sandbox, request: Request): Promise<Measurement> {
  return measureAfter(sandbox, request, await solve(sandbox, request));
}

/** Goes on from a first call. What the solver prints in the others is not shown. */
export async function measureAfter(
  sandbox: Sandbox,
  request: Request,
  first: PartResult,
): Promise<Measurement> {
  if (!isStart(first)) return unmeasured(first);
  try {
    if (await keepsWork(sandbox, request, first.answer)) {
      return { ...measured(await timeCold(sandbox, request, [first])), remembers: true };
    }
    const { second, warm } = await sandbox.muted.withSession(request.puzzle, async (session) => {
      const second = await startAgain(session, request, first);
      const [warm] = await timeWarm([{ session, request, first: second }]);
      return { second, warm };
    });
    return measured(await timeCold(sandbox, request, [first, second]), warm);
  } catch (error) {
    return unmeasured(failedPart(request, error));
  }
}

/** Without warm calls, the cold one stands in. */
export function measured(cold: Start, warm: Cost[] = [cold]): Measurement {
  const sorted = warm.toSorted((a, b) => a.ms - b.ms);
  const times = sorted.map(({ ms }) => ms);
  const middleCall = sorted[Math.floor((sorted.length - 1) / 2)]!;
  return {
    ...unmeasured(cold),
    coldMs: cold.ms,
    loadMs: cold.loadMs,
    coldShared: cold.shared,
    medianMs: median(times),
    shared: middleCall.shared,
    p99Ms: quantile(times, 0.99),
    marginPercent: times.length > 1 ? marginPercent(times) : null,
    samples: times.length,
  };
}

function marginPercent(times: number[]): number {
  const t = studentsT(times.length - 1);
  const standardError = sampleStandardDeviation(times) / Math.sqrt(times.length);
  const meanMs = mean(times);
  return meanMs === 0 ? 0 : (100 * t * standardError) / meanMs;
}

/** Student's t at 95%, for so many degrees of freedom. From two up, the formula is within 3%. */
function studentsT(freedom: number): number {
  return freedom === 1 ? 12.71 : 1.96 + 2.37 / freedom + 4.6 / freedom ** 2;
}

export function unmeasured(result: PartResult): Measurement {
  const { puzzle, part, input, status, variant = 'default', options, inputChanged } = result;
  const message = `wrong answer: expected ${quotedAnswer(result.expected)}, got ${quotedAnswer(result.answer)}`;
  const failure: FailureDetails | undefined =
    status === 'wrong' ? { kind: 'refused', message } : result.failure;
  const figures = { coldMs: null, medianMs: null, p99Ms: null, marginPercent: null, samples: 0 };
  const remarks = { remembers: false, options, inputChanged, failure };
  return { puzzle, part, variant, input, status, ...figures, ...remarks };
}
