import { quote } from '@p/io';
import type { AnswerText, Part } from '@p/puzzle';
import type { FailureDetails } from '../failure.ts';
import { callOf, type Job, variantsOf } from '../job.ts';
import { failureText } from '../print/failures.ts';
import { withProgress } from '../print/progress.ts';
import { failedPart, type PartResult, solvePart, type Status } from '../results.ts';
import type { WarmStatistics } from '../sandbox/sampling.ts';

/** One line of a benchmark. The figures are null where nothing could be measured. */
export interface Entry {
  puzzle: string;
  part: Part;
  variant: string;
  input: string;
  status: Status;
  coldMs: number | null;
  medianMs: number | null;
  p99Ms: number | null;
  marginPercent: number | null;
  samples: number;
  error?: string;
  failure?: FailureDetails;
}

const BUDGET_MS = 600;
const VARIANT_TIMEOUT_SECONDS = 10;

export async function measure(job: Job, part: Part, variant?: string): Promise<Entry> {
  return warmUpFrom(job, await coldCall(job, part, variant), variant);
}

/** Every implementation. Where no answer is recorded, the variants have to match the default. */
export async function measureVariants(job: Job, part: Part): Promise<Entry[]> {
  const { puzzle } = job;
  const cold = await coldCall(job, part);
  const entries = [await warmUpFrom(job, cold)];
  const reference =
    cold.status === 'unchecked' ? { ...job, expected: { [part]: cold.answer } } : job;
  const { timeoutSeconds } = puzzle;
  puzzle.timeoutSeconds ??= VARIANT_TIMEOUT_SECONDS;
  for (const variant of variantsOf(job, part)) {
    const entry = await measure(reference, part, variant);
    entries.push(
      entry.status === 'correct' && reference !== job ? { ...entry, status: 'unchecked' } : entry,
    );
  }
  puzzle.timeoutSeconds = timeoutSeconds;
  return entries;
}

/** The first call in a new process. */
export function coldCall(job: Job, part: Part, variant?: string): Promise<PartResult> {
  job.puzzle.stop();
  return solvePart(job, part, variant);
}

export function hasGoodAnswer({ status }: PartResult): boolean {
  return status === 'correct' || status === 'unchecked';
}

/** Goes on from a first call, in the same process. */
export function sampleAfter(
  job: Job,
  cold: PartResult,
  budgetMs: number,
  variant?: string,
): Promise<WarmStatistics> {
  const first = { answer: cold.answer, ms: cold.ms! };
  return job.puzzle.run('sample', { ...callOf(job, cold.part, variant), first, budgetMs });
}

async function warmUpFrom(job: Job, cold: PartResult, variant?: string): Promise<Entry> {
  if (!hasGoodAnswer(cold)) return unmeasured(cold, variant);
  try {
    const label = `sampling ${cold.puzzle} part ${cold.part} ${variant ?? ''}`.trimEnd();
    const warm = await withProgress(label, sampleAfter(job, cold, BUDGET_MS, variant));
    return { ...unmeasured(cold, variant), coldMs: cold.ms, ...warm };
  } catch (error) {
    return unmeasured(failedPart(job.puzzle, job.input, cold.part, error), variant);
  }
}

export function unmeasured(result: PartResult, variant = 'default'): Entry {
  const { puzzle, part, input, status, expected, answer } = result;
  const shown = (text?: AnswerText): string => quote(text ?? 'no solution');
  const message = `wrong answer: expected ${shown(expected)}, got ${shown(answer)}`;
  const failure: FailureDetails | undefined =
    status === 'wrong' ? { kind: 'refused', message } : result.failure;
  const figures = { coldMs: null, medianMs: null, p99Ms: null, marginPercent: null, samples: 0 };
  return {
    puzzle,
    part,
    variant,
    input,
    status,
    ...figures,
    error: failure && failureText(failure),
    failure,
  };
}
