import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, toFailure } from '../failure.ts';
import { type Context, displayPath } from '../workspace/context.ts';
import { entryOf, type PuzzlePackage } from '../workspace/packages.ts';
import { type Bundle, bundleFile, sourcesIn } from './bundle.ts';
import { HostProcess } from './process.ts';
import type { TaskArgument, TaskName, TaskResult } from './protocol.ts';
import { Thread } from './thread.ts';

/** Hears of work that may take a while, and passes on its outcome. */
export type Progress = <T>(label: string, work: Promise<T>) => Promise<T>;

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
  readonly #progress: Progress;
  readonly #output: number | undefined;
  readonly #bundles = new Map<string, { folder: string; bundle: Promise<Bundle> }>();
  readonly #inUse = new Set<Thread>();
  #spares: Thread[] = [];
  #host: HostProcess | undefined;

  /** `output` is a file descriptor for what solvers print, in place of standard error. */
  constructor(context: Context, progress: Progress, output?: number) {
    this.context = context;
    this.#progress = progress;
    this.#output = output;
    process.prependListener('exit', () => this.stop());
  }

  /** Opens a session, and closes it when `use` is done. */
  async withSession<T>(puzzle: PuzzlePackage, use: (session: Session) => Promise<T>): Promise<T> {
    this.warmUp(1);
    const thread = this.#spares.shift()!;
    this.#inUse.add(thread);
    const call: Session['call'] = async (task, argument, timeout) => {
      const bundle = await this.bundle(puzzle);
      const { part, variant } = argument as { part?: number; variant?: string };
      const label = [puzzle.name, part && `part ${part}`, variant, task !== 'solve' && `(${task})`];
      const work = thread.call({ bundle, task, argument }, timeout);
      return this.#progress(label.filter(Boolean).join(' '), work) as never;
    };
    try {
      return await use({ call });
    } finally {
      this.#inUse.delete(thread);
      thread.end();
    }
  }

  /** Starts the workers of the next `count` sessions, so that nobody has to wait for them then. */
  warmUp(count: number): void {
    if (!this.#host?.alive) this.#host = new HostProcess(this.context.startHost(this.#output));
    this.#spares = this.#spares.filter(({ alive }) => alive);
    while (this.#spares.length < count) this.#spares.push(new Thread(this.context, this.#host));
  }

  /** The files that have gone into a puzzle's bundles so far, even into one that failed. */
  sourcesOf({ folder }: PuzzlePackage): string[] {
    const bundles = this.#bundles.get(folder);
    return bundles ? sourcesIn(bundles.folder) : [];
  }

  /** For when sources have changed: fails the open sessions, and forgets every bundle. */
  reset(): void {
    for (const thread of this.#inUse) thread.end();
    for (const { folder, bundle } of this.#bundles.values()) {
      bundle.finally(() => rmSync(folder, { recursive: true, force: true })).catch(() => {});
    }
    this.#bundles.clear();
  }

  /** Ends the process. The next session starts a new one. */
  stop(): void {
    this.#host?.kill();
  }

  /** Bundles a puzzle, once. */
  bundle(puzzle: PuzzlePackage): Promise<Bundle> {
    if (!this.#bundles.has(puzzle.folder)) {
      const folder = mkdtempSync(join(this.context.scratch, 'bundles-'));
      const places = { folder, home: puzzle.home, installed: this.context.home };
      const bundle = bundleFile(entryOf(puzzle), places).catch((error: unknown) => {
        const { file, ...failure } = toFailure(error);
        throw new Failure({ ...failure, file: file && displayPath(this.context, file) });
      });
      this.#bundles.set(puzzle.folder, { folder, bundle });
    }
    return this.#bundles.get(puzzle.folder)!.bundle;
  }
}
