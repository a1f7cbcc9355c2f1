import { EventEmitter } from 'node:events';
import { isAbsolute } from 'node:path';
import { Failure, toFailure } from '../failure.ts';
import { type Context, displayPath } from '../workspace/context.ts';
import { filesUnder } from '../workspace/files.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import { HostProcess } from './process.ts';
import { type LoadPlan, loadPlanOf } from './load-plan.ts';
import type {
  FileUse,
  Instrument,
  TerminalAccess,
  TaskArgument,
  TaskName,
  TaskResult,
} from './protocol.ts';
import { Thread } from './thread.ts';

/** Shows the elapsed time of slow work. */
export interface Progress {
  during<T>(label: string, work: Promise<T>): Promise<T>;
  /** A solver has begun to use the terminal. */
  hide(): void;
}

/** A puzzle, loaded in a worker of its own. The first call is cold, and the others go on from it. */
export interface Session {
  call<Name extends TaskName>(
    task: Name,
    argument: TaskArgument<Name>,
    timeoutSeconds: number | undefined,
  ): Promise<TaskResult<Name>>;
}

/** Where solvers run. Sessions share no globals, modules or timers. */
export class Sandbox {
  readonly context: Context;
  /** Tells of each source file that a watched solver imports, and of each file that it reads or writes. */
  readonly sources = new EventEmitter<{ file: [string]; use: [FileUse] }>();
  readonly #progress: Progress;
  readonly #inUse = new Set<Thread>();
  readonly #plans = new Map<string, Promise<LoadPlan>>();
  readonly #listedLibraries = new Set<string>();
  #terminalAccess: TerminalAccess = {};
  #spares: Thread[] = [];
  /** A worker that has loaded its puzzle and run nothing. The next session can use it as if it were new. */
  #loaded: { folder: string; thread: Thread } | undefined;
  #host: HostProcess | undefined;
  #muted: Sandbox | undefined;

  constructor(context: Context, progress: Progress) {
    this.context = context;
    this.#progress = progress;
    process.prependListener('exit', () => this.stop());
  }

  /** A second sandbox, for calls that repeat one whose output has been shown. */
  get muted(): Sandbox {
    if (!this.#muted) {
      this.#muted = new Sandbox(this.context, this.#progress);
      this.#muted.connect({ output: 'ignore' });
    }
    return this.#muted;
  }

  /** Holds for all later sessions. */
  connect(terminalAccess: TerminalAccess): void {
    this.#terminalAccess = terminalAccess;
    this.stop();
  }

  /** Opens a session, and closes it when `use` is done. */
  async withSession<T>(
    puzzle: PuzzlePackage,
    use: (session: Session) => Promise<T>,
    instrument?: Instrument,
  ): Promise<T> {
    const thread = this.#takeThread(instrument ? undefined : puzzle.folder);
    // A worker can serve the next session if it has no instrument, and has called none of the puzzle's functions.
    let isUntouched = !instrument;
    this.#inUse.add(thread);
    const call = async <Name extends TaskName>(
      task: Name,
      argument: TaskArgument<Name>,
      timeout: number | undefined,
    ): Promise<TaskResult<Name>> => {
      isUntouched &&= task === 'describe' || task === 'partsWithoutInput';
      const plan = await this.#loadPlanOf(puzzle);
      const work = thread
        .call({ plan, instrument, task, argument }, timeout)
        .catch((error: unknown) => this.#failWithShortPath(error));
      return this.#progress.during(labelOf(puzzle, task, argument), work);
    };
    try {
      const result = await use({ call });
      if (isUntouched) this.#loaded = { folder: puzzle.folder, thread };
      return result;
    } finally {
      this.#inUse.delete(thread);
      if (this.#loaded?.thread !== thread) thread.end();
    }
  }

  /** Starts the workers of the next `count` sessions, so that nobody has to wait for them then. */
  warmUp(count: number): void {
    if (!this.#host?.alive) {
      this.#host = new HostProcess(this.context, this.#terminalAccess, (notice) => {
        if ('source' in notice) this.sources.emit('file', notice.source);
        else if ('library' in notice) this.#listSourcesOf(notice.library);
        else if ('use' in notice) this.sources.emit('use', notice.use);
        else this.#progress.hide();
      });
    }
    this.#spares = this.#spares.filter(({ alive }) => alive);
    while (this.#spares.length < count) this.#spares.push(new Thread(this.context, this.#host));
  }

  /** For when sources have changed. It fails the open sessions. */
  interrupt(): void {
    this.#plans.clear();
    this.#listedLibraries.clear();
    this.#loaded?.thread.end();
    for (const thread of this.#inUse) thread.end();
    if (this.#host?.mayHavePrograms) this.stop();
  }

  /** Ends the process. The next session starts a new one. */
  stop(): void {
    this.#host?.kill();
    this.#muted?.stop();
  }

  /** Every part's worker names the same libraries, and a library has dozens of files. */
  #listSourcesOf(library: string): void {
    if (this.#listedLibraries.has(library)) return;
    this.#listedLibraries.add(library);
    for (const file of filesUnder(library)) this.sources.emit('file', file);
  }

  #takeThread(folder: string | undefined): Thread {
    const loaded = this.#loaded;
    this.#loaded = undefined;
    if (loaded?.thread.alive && loaded.folder === folder) return loaded.thread;
    loaded?.thread.end();
    this.warmUp(1);
    return this.#spares.shift()!;
  }

  #loadPlanOf(puzzle: PuzzlePackage): Promise<LoadPlan> {
    const { isWatched = false } = this.#terminalAccess;
    const plan = this.#plans.get(puzzle.folder) ?? loadPlanOf(this.context, puzzle, isWatched);
    this.#plans.set(puzzle.folder, plan);
    return plan;
  }

  #failWithShortPath(error: unknown): never {
    const failure = toFailure(error);
    const { kind, file = '' } = failure;
    if (kind === 'build' && isAbsolute(file)) failure.file = displayPath(this.context, file);
    throw new Failure(failure);
  }
}

/** What the progress line shows, such as `springs part 2 slow (profile)`. */
function labelOf(puzzle: PuzzlePackage, task: TaskName, argument: object): string {
  const { part, variant } = argument as { part?: number; variant?: string };
  const words = [puzzle.name];
  if (part) words.push(`part ${part}`);
  if (variant) words.push(variant);
  if (task !== 'solve') words.push(`(${task})`);
  return words.join(' ');
}
