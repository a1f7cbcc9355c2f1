import { type AnswerText, type OptionValues, type Part, PARTS } from '@p/puzzle';
import { didYouMean, exitCodeOf, type FailureDetails, toFailure, usageFailure } from './failure.ts';
import type { InputSource } from './inputs.ts';
import { agree, callOf, type Job, prepareJob } from './job.ts';
import type { LoadedPuzzle } from './loaded-puzzle.ts';
import { withProgress } from './print/progress.ts';

export type Status = 'correct' | 'wrong' | 'unchecked' | 'unsolved' | 'error' | 'timeout';

export interface PartResult {
  puzzle: string;
  part: Part;
  input: string;
  status: Status;
  answer: AnswerText;
  ms: number | null;
  expected?: AnswerText;
  /** Why there is no solution. */
  explanation?: string;
  failure?: FailureDetails;
}

export interface Selection {
  part?: Part;
  variant?: string;
  options: OptionValues;
  /** In place of the recorded answer of `part`. */
  expect?: string;
}

/** The results as they come. A failure is a result too, so that the next part still runs. */
export async function* solveParts(
  puzzle: LoadedPuzzle,
  source: InputSource,
  selection: Selection,
): AsyncGenerator<PartResult, void> {
  const parts = selectedParts(selection);
  let job: Job;
  try {
    job = await withProgress('loading', prepareJob(puzzle, source, selection.options));
  } catch (error) {
    return yield* parts.map((part) => failedPart(puzzle, source, part, error));
  }
  if (selection.expect !== undefined) job.expected[selection.part!] = selection.expect;
  for (const part of partsOfVariant(job, parts, selection.variant)) {
    yield await solvePart(job, part, selection.variant);
  }
}

export function selectedParts({ part }: { part?: Part }): readonly Part[] {
  return part ? [part] : PARTS;
}

export function partsOfVariant(
  job: Job,
  parts: readonly Part[],
  variant?: string,
): readonly Part[] {
  if (variant === undefined) return parts;
  const { variants } = job.description;
  if (!Object.hasOwn(variants, variant)) {
    throw didYouMean('variant', variant, Object.keys(variants));
  }
  const offered = parts.filter((part) => variants[variant]!.includes(part));
  if (offered.length > 0) return offered;
  throw usageFailure(`the variant ${variant} has no part ${parts.join(' or ')}`);
}

export async function solvePart(job: Job, part: Part, variant?: string): Promise<PartResult> {
  const { puzzle, input } = job;
  const call = callOf(job, part, variant);
  const identity = { puzzle: puzzle.package.name, part, input: input.name };
  const label = [identity.puzzle, `part ${part}`, variant ?? []].flat().join(' ');
  try {
    const { answer, ms } = await withProgress(label, puzzle.run('solve', call));
    if (answer === undefined) return { ...identity, status: 'unsolved', answer: null, ms };
    const expected = job.expected[part];
    const isRight = expected !== undefined && (await agree(job, part, [answer, expected]));
    const status = expected === undefined ? 'unchecked' : isRight ? 'correct' : 'wrong';
    const explanation = answer === null ? await puzzle.run('explain', call) : undefined;
    return { ...identity, status, answer, ms, expected, explanation };
  } catch (error) {
    return failedPart(puzzle, input, part, error);
  }
}

export function failedPart(
  puzzle: LoadedPuzzle,
  source: InputSource,
  part: Part,
  error: unknown,
): PartResult {
  const failure = failureOn(source, error);
  const status = failure.kind === 'timeout' ? 'timeout' : 'error';
  return {
    puzzle: puzzle.package.name,
    part,
    input: source.name,
    status,
    answer: null,
    ms: null,
    failure,
  };
}

/** The sandbox sees only text, so the file's name is added to an input's fault here. */
export function failureOn(source: InputSource, error: unknown): FailureDetails {
  const failure = toFailure(error);
  return failure.kind === 'input' ? { file: source.name, ...failure } : failure;
}

export function exitCodeOfResults(results: Pick<PartResult, 'status' | 'failure'>[]): number {
  const codes = results.map(({ status, failure }) =>
    failure ? exitCodeOf(failure) : Number(status === 'wrong'),
  );
  return Math.max(0, ...codes);
}
