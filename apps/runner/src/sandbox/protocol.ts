import type { FailureDetails } from '../failure.ts';
import type { tasks } from './tasks.ts';

export type TaskName = keyof typeof tasks;
export type TaskArguments<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export interface Request {
  bundle: string;
  /** Whether to evaluate the bundle anew, so that no module-level state is left from before. */
  fresh: boolean;
  task: TaskName;
  arguments: unknown;
}

export type Reply =
  | { ready: true }
  | { result: unknown }
  | { failure: FailureDetails }
  /** The worker is gone. */
  | { fatal: string };
