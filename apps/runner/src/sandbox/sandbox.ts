import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { Context } from '../context.ts';
import { Failure, type FailureDetails } from '../failure.ts';
import type { Reply, Request } from './protocol.ts';

/** A process in which solvers run, one request at a time. Whatever they do, it can be stopped. */
export class Sandbox {
  static readonly #running = new Set<Sandbox>();
  static #spare: Sandbox | undefined;

  static {
    process.on('exit', () => Sandbox.stopAll());
  }

  /** Starts the sandbox that the next `take` gives, so that nobody has to wait for it then. */
  static warmUp(context: Context): void {
    Sandbox.#spare ??= new Sandbox(context);
  }

  static take(context: Context): Sandbox {
    const sandbox = Sandbox.#spare?.alive ? Sandbox.#spare : new Sandbox(context);
    Sandbox.#spare = undefined;
    return sandbox;
  }

  static stopAll(): void {
    for (const sandbox of Sandbox.#running) sandbox.stop();
  }

  readonly #child: ChildProcess;
  readonly #ready: Promise<unknown>;
  #waiting: { resolve(result: unknown): void; reject(failure: Failure): void } | undefined;
  #causeOfEnd: Failure | undefined;

  private constructor({ scratch, startHost }: Context) {
    this.#child = startHost();
    this.#child.send(join(scratch, 'worker.cjs'));
    Sandbox.#running.add(this);
    this.#ready = this.#nextReply().catch(() => {});
    this.#child.on('message', (reply: Reply) => {
      if ('fatal' in reply) this.stop({ kind: 'crash', message: reply.fatal });
      else if ('failure' in reply) this.#waiting?.reject(new Failure(reply.failure));
      else this.#waiting?.resolve('result' in reply ? reply.result : undefined);
    });
    this.#child.on('error', ({ message }) => this.stop({ kind: 'crash', message }));
    this.#child.on('exit', (code, signal) => {
      const hint = signal ? '; it may have run out of memory' : '';
      this.stop({ kind: 'crash', message: `the solver's process died (${signal ?? code})${hint}` });
    });
  }

  get alive(): boolean {
    return this.#causeOfEnd === undefined;
  }

  async request(request: Request, timeoutSeconds?: number): Promise<unknown> {
    await this.#ready;
    if (this.#causeOfEnd) throw this.#causeOfEnd;
    const giveUp = (): void =>
      this.stop({ kind: 'timeout', message: `timed out after ${timeoutSeconds} s` });
    const timer =
      timeoutSeconds === undefined ? undefined : setTimeout(giveUp, timeoutSeconds * 1000);
    // If the message cannot be sent, the process has ended, and its `exit` event says how.
    this.#child.send(request, () => {});
    return this.#nextReply().finally(() => clearTimeout(timer));
  }

  stop(cause: FailureDetails = { kind: 'crash', message: 'stopped' }): void {
    if (this.#causeOfEnd) return;
    this.#causeOfEnd = new Failure(cause);
    Sandbox.#running.delete(this);
    try {
      process.kill(-this.#child.pid!, 'SIGKILL');
    } catch {
      // The group is gone already, or this is Windows, which has none.
      this.#child.kill('SIGKILL');
    }
    this.#waiting?.reject(this.#causeOfEnd);
  }

  #nextReply(): Promise<unknown> {
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }
}
