import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize } from 'node:v8';
import { Failure } from '../failure.ts';
import type { Context } from '../workspace/context.ts';
import type { HostProcess } from './process.ts';
import type { Reply, TaskCall, TaskName, TaskResult } from './protocol.ts';

let callCount = 0;

/** The runner's end of one worker. It takes one call at a time. */
export class Thread {
  readonly #host: HostProcess;
  readonly #id: number;
  readonly #scratch: string;
  readonly #started: Promise<Reply>;
  #waiting: ((reply: Reply) => void) | undefined;
  #finalReply: Reply | undefined;
  #isBusy = false;

  constructor({ scratch }: Context, host: HostProcess) {
    this.#host = host;
    this.#scratch = scratch;
    this.#started = this.#nextReply();
    this.#id = host.startWorker((reply) => this.#receive(reply));
  }

  get alive(): boolean {
    return this.#finalReply === undefined;
  }

  /** The timeout starts once the worker is up, so that a busy machine does not count against it. */
  async call<Name extends TaskName>(
    call: Omit<TaskCall<Name>, 'resultFile'>,
    timeout?: number,
  ): Promise<TaskResult<Name>> {
    await this.#started;
    const resultFile = join(this.#scratch, `result-${callCount++}`);
    const giveUp = (): void =>
      this.#host.kill({ kind: 'timeout', message: `timed out after ${timeout} s` });
    const timer = timeout === undefined ? undefined : setTimeout(giveUp, timeout * 1000);
    try {
      this.#isBusy = this.alive;
      if (this.alive) this.#host.send({ id: this.#id, call: { ...call, resultFile } });
      const reply = this.#finalReply ?? (await this.#nextReply());
      if ('done' in reply) return deserialize(readFileSync(resultFile)) as TaskResult<Name>;
      throw new Failure('fatal' in reply ? reply.fatal : reply.failure);
    } finally {
      this.#isBusy = false;
      clearTimeout(timer);
      rmSync(resultFile, { force: true });
    }
  }

  /** A worker in the middle of a call may be past interrupting, so its whole process is ended. */
  end(): void {
    if (this.#isBusy) this.#host.kill();
    else this.#host.endWorker(this.#id);
    this.#receive({ fatal: { kind: 'crash', message: 'stopped' } });
  }

  #receive(reply: Reply): void {
    if ('fatal' in reply) this.#finalReply ??= reply;
    this.#waiting?.(reply);
  }

  #nextReply(): Promise<Reply> {
    return new Promise((resolve) => {
      this.#waiting = resolve;
    });
  }
}
