import type { ChildProcess } from 'node:child_process';
import type { FailureDetails } from '../failure.ts';
import type { Order, Reply } from './protocol.ts';

/** The runner's end of bin/host.js. Whatever its workers do, it can be killed. */
export class HostProcess {
  readonly #child: ChildProcess;
  readonly #listeners = new Map<number, (reply: Reply) => void>();
  #lastId = 0;
  alive = true;

  constructor(child: ChildProcess) {
    this.#child = child;
    child.on('message', ({ id, reply }: { id: number; reply: Reply }) => {
      this.#listeners.get(id)?.(reply);
    });
    child.on('error', ({ message }) => this.kill({ kind: 'crash', message }));
    child.on('exit', (code, signal) => {
      const hint = signal ? '; it may have run out of memory' : '';
      this.kill({ kind: 'crash', message: `the solver's process died (${signal ?? code})${hint}` });
    });
  }

  /** Returns the new worker's id. */
  startWorker(start: { file: string; cwd: string }, listener: (reply: Reply) => void): number {
    const id = ++this.#lastId;
    this.#listeners.set(id, listener);
    this.send({ id, start });
    return id;
  }

  endWorker(id: number): void {
    this.#listeners.delete(id);
    this.send({ id, end: true });
  }

  send(order: Order): void {
    // If the message cannot be sent, the process has ended, and its `exit` event says how.
    this.#child.send(order, () => {});
  }

  kill(cause: FailureDetails = { kind: 'crash', message: 'stopped' }): void {
    if (!this.alive) return;
    this.alive = false;
    try {
      process.kill(-this.#child.pid!, 'SIGKILL');
    } catch {
      // The group is gone already, or this is Windows, which has none.
      this.#child.kill('SIGKILL');
    }
    for (const listener of this.#listeners.values()) listener({ fatal: cause });
  }
}
