// The sandbox's child process. It runs no solver code itself, so it can still act while a worker
// loops. A process of its own contains running out of memory, and only a worker can have a deep stack.
// This is JavaScript so that it can start before anything has been bundled.
import { Worker } from 'node:worker_threads';

/** @import { Order, Reply } from '../src/sandbox/protocol.ts' */

/** @type {Map<number, Worker>} */
const workers = new Map();

process.on('message', (/** @type {Order} */ order) => {
  if ('start' in order) start(order.id, order.start);
  else if ('call' in order) workers.get(order.id)?.postMessage(order.call);
  else void workers.get(order.id)?.terminate();
});

/**
 * @param {number} id
 * @param {{ file: string, cwd: string }} where
 */
function start(id, { file, cwd }) {
  // The callback keeps a closed channel from raising an error; `disconnect` deals with that.
  const pass = (/** @type {Reply} */ reply) => process.send?.({ id, reply }, () => {});
  const crash = (/** @type {string} */ message) => pass({ fatal: { kind: 'crash', message } });
  process.chdir(cwd);
  const worker = new Worker(file, { resourceLimits: { stackSizeMb: 64 } });
  workers.set(id, worker);
  worker.on('message', pass);
  worker.on('error', (/** @type {NodeJS.ErrnoException | undefined} */ error) => {
    if (error?.code === 'ERR_WORKER_OUT_OF_MEMORY') crash('the solver ran out of memory');
    else crash(error?.stack ?? `threw ${String(error)}`);
  });
  worker.on('exit', (code) => {
    workers.delete(id);
    const orElse = code === 0 ? ', or its promise never settles' : '';
    crash(`the solver ended without an answer: it called process.exit(${code})${orElse}`);
  });
}

// However the runner ended, even by SIGKILL, this process and all that it started go with it.
function endGroup() {
  process.kill(process.platform === 'win32' ? process.pid : -process.pid, 'SIGKILL');
}
process.on('disconnect', endGroup);
if (!process.connected) endGroup();
