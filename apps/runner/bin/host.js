// The child process of a sandbox. It runs no solver code itself, so it can still act while the worker
// loops. A process of its own contains running out of memory, and only a worker can have a deep stack.
// This is JavaScript so that it can start before anything has been bundled.
import { Worker } from 'node:worker_threads';

function reply(message) {
  // The callback keeps a closed channel from raising an error; `disconnect` deals with that.
  process.send(message, () => {});
}

// The first message names the worker's file. The others are requests for the worker.
process.once('message', (file) => {
  const worker = new Worker(file, { resourceLimits: { stackSizeMb: 64 } });
  process.on('message', (request) => worker.postMessage(request));
  worker.on('message', reply);
  worker.on('error', (error) => {
    if (error?.code === 'ERR_WORKER_OUT_OF_MEMORY') {
      reply({ fatal: 'the solver ran out of memory' });
    } else reply({ fatal: error?.stack ?? `threw ${String(error)}` });
  });
  worker.on('exit', (code) => {
    const orElse = code === 0 ? ', or its promise never settles' : '';
    reply({
      fatal: `the solver ended without an answer: it called process.exit(${code})${orElse}`,
    });
  });
});

// However the runner ended, even by SIGKILL, this process and all that it started go with it.
function endGroup() {
  process.kill(process.platform === 'win32' ? process.pid : -process.pid, 'SIGKILL');
}
process.on('disconnect', endGroup);
if (!process.connected) endGroup();
