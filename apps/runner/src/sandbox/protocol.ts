import type { AnswerText, OptionValues, Part } from '@p/puzzle';
import Module from 'node:module';
import type { FailureDetails } from '../failure.ts';
import type { Input } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import type { LoadPlan } from './load-plan.ts';
import type { tasks } from './worker/tasks.ts';
import type { Look } from '../workspace/looks.ts';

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
  /** Wait for a debugger before loading. */
  inspect?: boolean;
}

export type TaskName = keyof typeof tasks;
export type TaskArgument<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

/** What has to be switched on before a puzzle's code is compiled. */
export type Instrument = 'debugger' | 'block counts';

export interface TaskCall<Name extends TaskName = TaskName> {
  plan: LoadPlan;
  instrument?: Instrument;
  task: Name;
  argument: unknown;
  /** The worker writes its result here. A result may be as large as the input, and as a message it would be copied at each hop. */
  resultFile: string;
}

/** How solvers are connected to the user. By default they print to standard error, and read nothing. */
export interface TerminalAccess {
  /** A file descriptor to print to instead, or nowhere. */
  output?: number | 'ignore';
  /** They print to the terminal, and know it. */
  hasScreen?: boolean;
  /** They read from the terminal. */
  hasKeyboard?: boolean;
  /** Their sources are watched, and the keys are the runner's. */
  isWatched?: boolean;
  /** The workspace has no sources of the kit. So no save changes it, and a waiting worker may load it. */
  hasInstalledKit?: boolean;
}

/** From the runner to the host, about the worker `id`. */
export type HostCommand = { id: number } & (
  { start: TerminalAccess } | { call: TaskCall } | { end: true }
);

export type Reply =
  /** The worker has started, or has written its result. */
  | { done: true }
  | { failure: FailureDetails }
  /** The worker is gone. */
  | { fatal: FailureDetails };

/** `state` is that of the file just before the solver has read it. */
export type FileUse = Reading | { written: string } | { startedProgram: true };

export interface Reading {
  read: string;
  look: Look;
  state: string | undefined;
}

/** From any thread, a solver's own included, over the channel `NOTICES`. */
export type Notice =
  | { source: string }
  /** The folder with the sources of a library that runs built. */
  | { library: string }
  | { use: FileUse }
  | { usesTerminal: true }
  | { startsPrograms: true };

export const NOTICES = 'puzzles:notices';

/** The global function that interrupts.ts calls in a worker. */
export const ON_INTERRUPT = 'puzzles:interrupt';

/** Marks a profile's samples whose line is not known. Real lines count from 1. */
export const UNKNOWN_LINE = 0;

export const WORKER_OPTIONS = {
  resourceLimits: { stackSizeMb: 64 },
  // See worker/loader/hooks.ts.
  execArgv: 'registerHooks' in Module ? [] : ['--expose-internals'],
};
