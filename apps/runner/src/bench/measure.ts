import { mean, median, quantile, sampleStandardDeviation } from 'simple-statistics';
import type { FailureDetails } from '../failure.ts';
import {
  countedLoad,
  describe,
  failedPart,
  type PartResult,
  solveIn,
  type Status,
  type Subject,
  variantsOf,
  withoutAnswer,
} from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Cost } from '../total.ts';
import { keepsWork } from './remembering.ts';
import { quotedAnswer, timeFresh, timeWarm } from './timers.ts';

/** One line of a benchmark. The figures are null where nothing could be measured. */
export interface Measurement
  extends Subject, Pick<PartResult, 'options' | 'inputChanged'>, Omit<Cost, 'ms'> {
  variant: string;
  status: Status;
  coldMs: number | null;
  medianMs: number | null;
  p99Ms: number | null;
  /** Half the 95% confidence interval of the mean, in percent. Null with a single timing. */
  marginPercent: number | null;
  /** The number of timings. */
  samples: number;
  /** The solver keeps work between calls, so each timing is a first call. */
  remembers: boolean;
}

const FRESH_CALLS = 5;
const VARIANT_TIMEOUT_SECONDS = 10;

/** Every implementation. Where no answer is recorded, the variants have to match the default. */
export async function measureVariants(
  sandbox: Sandbox,
  request: Request,
  timeout = VARIANT_TIMEOUT_SECONDS,
): Promise<Measurement[]> {
  const { entry, cold } = await measure(sandbox, request);
  if (cold.status === 'skipped' || cold.failure?.kind === 'build') return [entry];
  const expect = cold.status === 'unchecked' ? cold.answer : undefined;
  const entries = [entry];
  const description = await describe(sandbox, request).catch(() => undefined);
  for (const variant of description ? variantsOf(description, request.part) : []) {
    const { entry } = await measure(sandbox, { ...request, variant, expect, timeout });
    // Matching the default's answer does not make an answer correct.
    const isMatch = entry.status === 'correct' && expect !== undefined;
    // A variant that is too slow for the input is a finding, and no fault.
    const failure = entry.status === 'timeout' ? undefined : entry.failure;
    entries.push({ ...entry, status: isMatch ? 'unchecked' : entry.status, failure });
  }
  return entries;
}

export async function measure(
  sandbox: Sandbox,
  request: Request,
): Promise<{ entry: Measurement; cold: PartResult }> {
  const withoutFigures = (cold: PartResult) => ({ entry: unmeasured(cold), cold });
  if (request.input.kind === 'absent') return withoutFigures(withoutAnswer(request, 'skipped'));
  try {
    const { cold, warm } = await sandbox.withSession(request.puzzle, async (session) => {
      const cold = await solveIn(session, request);
      if (!hasGoodAnswer(cold)) return { cold, warm: undefined };
      const [warm] = await timeWarm([{ session, request, cold }]);
      return { cold, warm };
    });
    if (!warm) return withoutFigures(cold);
    const remembers = await keepsWork(sandbox, { request, cold });
    const [costs] = remembers ? await timeFresh(sandbox, [{ request, cold }], FRESH_CALLS) : [warm];
    return { entry: { ...measured(cold, costs!), remembers }, cold };
  } catch (error) {
    return withoutFigures(failedPart(request, error));
  }
}

export function hasGoodAnswer({ status }: PartResult): boolean {
  return status === 'correct' || status === 'unchecked';
}

export function measured(cold: PartResult, costs: Cost[]): Measurement {
  const sorted = costs.toSorted((a, b) => a.ms - b.ms);
  const times = sorted.map(({ ms }) => ms);
  const middleCall = sorted[Math.floor((sorted.length - 1) / 2)]!;
  return {
    ...unmeasured(cold),
    coldMs: cold.ms,
    medianMs: median(times),
    p99Ms: quantile(times, 0.99),
    marginPercent: times.length > 1 ? marginPercent(times) : null,
    samples: times.length,
    loadMs: countedLoad(median(costs.map(({ loadMs = 0 }) => loadMs))),
    shared: middleCall.shared,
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
