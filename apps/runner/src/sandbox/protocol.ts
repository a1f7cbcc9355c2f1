import type { AnswerText, OptionValues, Part } from '@p/puzzle';
import type { FailureDetails } from '../failure.ts';
import type { Input } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import type { Bundle } from './bundle.ts';
import type { tasks } from './worker/tasks.ts';

/** One part of one puzzle on one input. It is made from the flags, and reaches the worker as it is. */
export interface Request {
  puzzle: PuzzlePackage;
  input: Input;
  part: Part;
  /** Only those that were given. The input's recorded ones and the defaults fill in the rest. */
  options: OptionValues;
  variant?: string;
  /** In place of the recorded answer. */
  expect?: AnswerText;
  /** In seconds, for one call of the solver. */
  timeout?: number;
}

export type TaskName = keyof typeof tasks;
export type TaskArgument<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export interface Call {
  bundle: Bundle;
  task: TaskName;
  argument: unknown;
  /** A result may be as large as the input. Each hop of a message would hold two copies of it. */
  resultFile: string;
}

/** From the runner to the host, about the worker `id`. */
export type Order = { id: number } & (
  { start: { file: string; cwd: string } } | { call: Call } | { end: true }
);

export type Reply =
  /** The worker has started, or has written its result. */
  | { done: true }
  | { failure: FailureDetails }
  /** The worker is gone. */
  | { fatal: FailureDetails };
