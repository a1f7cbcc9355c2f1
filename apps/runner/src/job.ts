import { type AnswerText, type OptionValues, type Part, resolveOptions } from '@p/puzzle';
import { expectedAnswer, readRecorded, recordedOptions } from '@p/puzzle/files';
import { isDeepStrictEqual } from 'node:util';
import { type Input, type InputSource, readInput } from './inputs.ts';
import type { LoadedPuzzle } from './loaded-puzzle.ts';
import type { Call } from './sandbox/call.ts';
import type { Description } from './sandbox/tasks.ts';

/** A puzzle and an input, with the options to use and the answers to expect under them. */
export interface Job {
  puzzle: LoadedPuzzle;
  description: Description;
  input: Input;
  options: OptionValues;
  expected: Partial<Record<Part, AnswerText>>;
}

export async function prepareJob(
  puzzle: LoadedPuzzle,
  source: InputSource,
  given: OptionValues,
): Promise<Job> {
  const [description, input] = await Promise.all([puzzle.describe(), readInput(source)]);
  const { file } = source;
  const defaults = file === undefined ? {} : recordedOptions(file, description.options);
  const options = resolveOptions(description.options, { ...defaults, ...given });
  const recorded =
    file !== undefined && isDeepStrictEqual(options, defaults) ? readRecorded(file) : {};
  const expected = { 1: expectedAnswer(recorded, 1), 2: expectedAnswer(recorded, 2) };
  return { puzzle, description, input, options, expected };
}

/** The names of the variants that implement a part. */
export function variantsOf({ description: { variants } }: Job, part: Part): string[] {
  return Object.keys(variants).filter((name) => variants[name]!.includes(part));
}

export function callOf({ input, options }: Job, part: Part, variant?: string): Call {
  return { part, variant, input: input.text, options };
}

/** Whether two answers are the same, or equally right by the puzzle's own test. */
export async function agree(
  job: Job,
  part: Part,
  answers: [AnswerText, AnswerText],
): Promise<boolean> {
  return (
    answers[0] === answers[1] || job.puzzle.run('agree', { part, answers, input: job.input.text })
  );
}
