import { rmSync } from 'node:fs';
import { type Bundle, bundlePuzzle } from './bundle.ts';
import type { Context } from './context.ts';
import { refusal } from './failure.ts';
import type { PuzzlePackage } from './packages.ts';
import type { TaskArguments, TaskName, TaskResult } from './sandbox/protocol.ts';
import { Sandbox } from './sandbox/sandbox.ts';
import type { Description } from './sandbox/tasks.ts';

/** Tasks that run none of the solver, and so leave the module as good as new. */
const HARMLESS: TaskName[] = ['describe'];
/** Tasks that go on with the module as the last task left it. */
const CONTINUING: TaskName[] = ['sample', 'agree', 'explain'];
/** Tasks that call the solver many times. The timeout is meant for one call, so these get longer. */
const REPEATING: TaskName[] = ['sample', 'weigh', 'profile'];

/** A puzzle's code, bundled when it is first needed, and the sandbox that runs it. */
export class LoadedPuzzle {
  readonly package: PuzzlePackage;
  /** For each task. */
  timeoutSeconds: number | undefined;

  readonly #context: Context;
  #bundle: Promise<Bundle> | undefined;
  #description: Promise<Description> | undefined;
  #sandbox: Sandbox | undefined;
  #module: 'absent' | 'unused' | 'used' = 'absent';
  #discarded = false;

  constructor(context: Context, puzzle: PuzzlePackage, timeoutSeconds?: number) {
    this.#context = context;
    this.package = puzzle;
    this.timeoutSeconds = timeoutSeconds;
  }

  bundle(): Promise<Bundle> {
    return (this.#bundle ??= bundlePuzzle(this.#context, this.package));
  }

  describe(): Promise<Description> {
    return (this.#description ??= this.run('describe', {}));
  }

  /** Each solve gets a fresh module, so that one part's cache cannot change another's answer. */
  async run<Name extends TaskName>(
    task: Name,
    job: TaskArguments<Name>,
  ): Promise<TaskResult<Name>> {
    if (this.#discarded) throw refusal('the puzzle has changed');
    if (!this.#sandbox?.alive) {
      this.#sandbox = Sandbox.take(this.#context);
      this.#module = 'absent';
    }
    const sandbox = this.#sandbox;
    const { file } = await this.bundle();
    const fresh =
      this.#module === 'absent' || (this.#module === 'used' && !CONTINUING.includes(task));
    this.#module = 'absent';
    const timeout = REPEATING.includes(task)
      ? this.timeoutSeconds && 5 * this.timeoutSeconds + 5
      : this.timeoutSeconds;
    const result = await sandbox.request({ bundle: file, fresh, task, arguments: job }, timeout);
    this.#module = HARMLESS.includes(task) ? 'unused' : 'used';
    return result as TaskResult<Name>;
  }

  /** Ends the process. The next task starts a new one, with nothing compiled or cached. */
  stop(): void {
    this.#sandbox?.stop();
  }

  /** Ends the process for good, and frees the bundle. */
  discard(): void {
    this.#discarded = true;
    this.stop();
    this.#bundle?.then(({ file }) => rmSync(file, { force: true })).catch(() => {});
  }
}
