// The child process. It runs no solver code itself, so it can still act while the worker loops.
// A process of its own contains running out of memory, and only a worker can have a deep stack.
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Reply } from './protocol.ts';

const worker = new Worker(join(dirname(process.argv[1]!), 'worker.cjs'), {
  resourceLimits: { stackSizeMb: 64 },
});

function reply(message: Reply): void {
  // The callback keeps a closed channel from raising an error; `disconnect` deals with that.
  process.send!(message, () => {});
}

process.on('message', (request) => worker.postMessage(request));
worker.on('message', reply);
worker.on('error', (error: unknown) => {
  const { code, stack } = Object(error) as NodeJS.ErrnoException;
  const outOfMemory = code === 'ERR_WORKER_OUT_OF_MEMORY';
  reply({
    fatal: outOfMemory ? 'the solver ran out of memory' : (stack ?? `threw ${String(error)}`),
  });
});
worker.on('exit', (code) => {
  const cause =
    code === 0
      ? 'called process.exit, or its promise never settles'
      : `called process.exit(${code})`;
  reply({ fatal: `the solver ended without an answer: it ${cause}` });
});

// However the runner ended, even by SIGKILL, this process and all that it started go with it.
function endGroup(): void {
  process.kill(process.platform === 'win32' ? process.pid : -process.pid, 'SIGKILL');
}
process.on('disconnect', endGroup);
if (!process.connected) endGroup();
