// A solver runs as a bundle in a worker. This makes it look like its own files under plain Node.
import { createRequire, syncBuiltinESMExports } from 'node:module';
import { dirname, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import threads, { type WorkerOptions } from 'node:worker_threads';
import type { Bundle } from '../bundle.ts';

const NodeWorker = threads.Worker;

/** This also hides the runner's channel from the solver. */
export function poseAsMainThread(): void {
  Object.assign(threads, { isMainThread: true, parentPort: null, workerData: null, threadId: 0 });
}

export async function load(bundle: Bundle): Promise<unknown> {
  Object.assign(globalThis, { [Symbol.for('import.meta')]: importMetaOf });
  Object.assign(threads, { Worker: workerClassFor(bundle) });
  syncBuiltinESMExports();
  const { file } = bundle;
  return file.endsWith('.mjs') ? await import(pathToFileURL(file).href) : createRequire(file)(file);
}

function importMetaOf(filename: string): object {
  const url = pathToFileURL(filename).href;
  const resolve = (specifier: string): string =>
    /^[./]|:/.test(specifier)
      ? new URL(specifier, url).href
      : pathToFileURL(createRequire(url).resolve(specifier)).href;
  return { url, filename, dirname: dirname(filename), resolve };
}

/** A `Worker` that can start from a source file, by way of `runFile` in this very bundle. */
function workerClassFor(bundle: Bundle): typeof NodeWorker {
  return class Worker extends NodeWorker {
    constructor(target: string | URL, options: WorkerOptions = {}) {
      const source = options.eval ? undefined : sourceFileOf(target);
      const [self, ...values] = [__filename, source, bundle].map((value) => JSON.stringify(value));
      if (source === undefined) super(target, options);
      else super(`require(${self}).runFile(${values.join()})`, { ...options, eval: true });
    }
  };
}

function sourceFileOf(target: string | URL): string | undefined {
  if (target instanceof URL && target.protocol !== 'file:') return undefined;
  const file = target instanceof URL ? fileURLToPath(target) : resolve(target);
  return file.includes(`${sep}node_modules${sep}`) ? undefined : file;
}
