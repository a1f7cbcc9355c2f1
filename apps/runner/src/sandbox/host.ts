// The sandbox's child process. It runs no solver code itself, so it can still act while a worker
// loops. It is a process so that running out of memory cannot end the runner, and it starts workers
// because only they can have a deep stack.
import { join } from 'node:path';
import { BroadcastChannel, Worker } from 'node:worker_threads';
import { killDescendants, killGroup } from './killing.ts';
import {
  type TaskCall,
  type Notice,
  NOTICES,
  type HostCommand,
  type Reply,
  WORKER_OPTIONS,
} from './protocol.ts';

const workers = new Map<number, Worker>();

// The callback keeps a closed channel from raising an error; `disconnect` deals with that.
const pass = (message: object): unknown => process.send?.(message, () => {});

process.on('message', (command: HostCommand) => {
  if ('start' in command) start(command.id, command.start);
  else if ('call' in command) call(workers.get(command.id), command.call);
  else void workers.get(command.id)?.terminate();
});

new BroadcastChannel(NOTICES).onmessage = (event) => {
  pass({ notice: (event as { data: Notice }).data });
};

function call(worker: Worker | undefined, call: TaskCall): void {
  if (!worker) return;
  worker.postMessage(call);
  if (call.task !== 'profile') return;
  void import('./interrupts.ts').then(({ keepInterrupting }) => keepInterrupting(worker));
}

function start(id: number, workerData: unknown): void {
  const crash = (message: string): unknown =>
    pass({ id, reply: { fatal: { kind: 'crash', message } } satisfies Reply });
  // The worker writes for itself, so its streams are not piped here.
  const options = { ...WORKER_OPTIONS, workerData, stdout: true, stderr: true };
  const worker = new Worker(join(__dirname, 'worker.cjs'), options);
  workers.set(id, worker);
  worker.on('message', (reply: Reply) => pass({ id, reply }));
  worker.on('error', (error?: NodeJS.ErrnoException) => {
    if (error?.code === 'ERR_WORKER_OUT_OF_MEMORY') crash('the solver ran out of memory');
    else crash(error?.stack ?? `threw ${String(error)}`);
  });
  worker.on('exit', (code) => {
    workers.delete(id);
    const orElse = code === 0 ? ', or its promise never settles' : '';
    crash(`the solver ended without an answer: it called process.exit(${code})${orElse}`);
  });
}

/** For a runner that was killed, and so could not end this process. On Windows, the system does that. */
function end(): void {
  killDescendants(process.pid);
  killGroup(process.pid);
  process.kill(process.pid, 'SIGKILL');
}
// A terminal's Ctrl-C may reach this process too. It has to live until the runner has found its descendants.
process.on('SIGINT', () => {});
process.on('disconnect', end);
if (!process.connected) end();
