import { Worker } from 'node:worker_threads';
import type { Part } from '../contract.ts';
import type { OptionValues } from '../options.ts';

interface Job {
  source: string;
  part: Part;
  input: string;
  options: OptionValues;
}

// A worker cannot start from TypeScript, so these lines bring in tsx first.
const BOOTSTRAP = `
  const { parentPort, workerData } = require('node:worker_threads');
  const { source, part, input, options } = workerData;
  import('tsx/esm/api')
    .then((tsx) => tsx.register())
    .then(() => import(source))
    .then((puzzle) => puzzle['part' + part]?.(input, options))
    .then((answer) => parentPort.postMessage(answer));
`;

/**
 * Runs one part under the runner's conditions, so that what passes there passes here: fresh module
 * state, a stack for deep recursion, no token, and an end to endless loops.
 */
export async function solveInWorker(job: Job, signal: AbortSignal): Promise<unknown> {
  const worker = new Worker(BOOTSTRAP, {
    eval: true,
    execArgv: ['--conditions=@p/source'],
    env: { ...process.env, AOC_SESSION: '' },
    resourceLimits: { stackSizeMb: 64 },
    workerData: job,
  });
  try {
    return await new Promise((resolve, reject) => {
      worker.on('message', resolve).on('error', reject);
      worker.on('exit', () => reject(new Error('the solver ended without an answer')));
      signal.addEventListener('abort', () => reject(new Error('the solver was stopped')));
    });
  } finally {
    await worker.terminate();
  }
}
