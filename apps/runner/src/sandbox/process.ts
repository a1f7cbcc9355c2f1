import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import type { FailureDetails } from '../failure.ts';
import type { Context } from '../workspace/context.ts';
import { killDescendants, killGroup } from './killing.ts';
import { WITHOUT_SECRETS } from '../../config/secrets.js';
import type { Notice, HostCommand, Reply, TerminalAccess } from './protocol.ts';

type Message = { id: number; reply: Reply } | { notice: Notice };

const STDIN = 0;
const STDERR = 2;

/** The runner's end of host.ts. Whatever its workers do, it can be killed. */
export class HostProcess {
  readonly #child: ChildProcess;
  readonly #terminalAccess: TerminalAccess;
  readonly #listeners = new Map<number, (reply: Reply) => void>();
  #lastId = 0;
  alive = true;
  /** Whether a solver has loaded the module that starts programs. */
  mayHavePrograms = false;

  constructor(
    context: Context,
    terminalAccess: TerminalAccess,
    onNotice: (notice: Notice) => void,
  ) {
    const { output = STDERR, hasKeyboard = false } = terminalAccess;
    const child = fork(join(context.code, 'host.cjs'), {
      cwd: context.inWorkspace ? context.home : context.cwd,
      env: { ...process.env, ...WITHOUT_SECRETS },
      stdio: [hasKeyboard ? STDIN : 'ignore', output, output, 'ipc'],
      // A process group also holds the programs whose parents have ended. But one of its own would cut
      // the host off from the keyboard.
      detached: process.platform !== 'win32' && !hasKeyboard,
    });
    this.#child = child;
    this.#terminalAccess = terminalAccess;
    child.on('message', (message: Message) => {
      if ('reply' in message) this.#listeners.get(message.id)?.(message.reply);
      else if ('startsPrograms' in message.notice) this.mayHavePrograms = true;
      else onNotice(message.notice);
    });
    child.on('error', ({ message }) => this.kill({ kind: 'crash', message }));
    child.on('exit', (code, signal) => {
      // Its id may be another process's by now.
      this.mayHavePrograms = false;
      const hint = signal ? '; it may have run out of memory' : '';
      this.kill({ kind: 'crash', message: `the solver's process died (${signal ?? code})${hint}` });
    });
  }

  /** Returns the new worker's id. */
  startWorker(listener: (reply: Reply) => void): number {
    const id = ++this.#lastId;
    this.#listeners.set(id, listener);
    this.send({ id, start: this.#terminalAccess });
    return id;
  }

  endWorker(id: number): void {
    this.#listeners.delete(id);
    this.send({ id, end: true });
  }

  send(command: HostCommand): void {
    // If the message cannot be sent, the process has ended, and its `exit` event says how.
    this.#child.send(command, () => {});
  }

  kill(cause: FailureDetails = { kind: 'crash', message: 'stopped' }): void {
    if (!this.alive) return;
    this.alive = false;
    const { pid } = this.#child;
    // Listing the processes takes a moment, which most commands are spared.
    if (pid && this.mayHavePrograms) killDescendants(pid);
    if (pid) killGroup(pid);
    this.#child.kill('SIGKILL');
    // The command need not wait while the system takes the process down.
    this.#child.unref();
    this.#child.channel?.unref();
    for (const listener of this.#listeners.values()) listener({ fatal: cause });
  }
}
