// The loader's hooks hold for one thread. So a thread or a process that a solver starts from a source
// file has to install them again, through main.ts.
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import threads, { type WorkerOptions } from 'node:worker_threads';
import type { Resolver } from '../../../workspace/resolve.ts';
import type { LoadPlan } from '../../load-plan.ts';
import { WORKER_OPTIONS } from '../../protocol.ts';

export function hookWorkers(plan: LoadPlan, resolver: Resolver): void {
  class Worker extends threads.Worker {
    constructor(target: string | URL, options: WorkerOptions = {}) {
      const entry = options.eval ? undefined : sourceOf(target, plan, resolver);
      if (entry === undefined) {
        super(target, options);
        return;
      }
      const code = `require(${JSON.stringify(__filename)}).runFile(${JSON.stringify({ ...plan, entry })})`;
      const execArgv = [...WORKER_OPTIONS.execArgv, ...(options.execArgv ?? [])];
      super(code, { ...WORKER_OPTIONS, ...options, execArgv, eval: true });
    }
  }
  Object.assign(threads, { Worker });
  syncBuiltinESMExports();
}

/** As under tsx, `fork` and `cluster` hand these flags on, and so may a solver that starts Node itself. */
export function hookForks(plan: LoadPlan): void {
  const tool = JSON.stringify(pathToFileURL(__filename).href);
  const preload = `import tool from ${tool}; tool.installLoader(${JSON.stringify(plan)});`;
  const url = `data:text/javascript,${encodeURIComponent(preload)}`;
  process.execArgv = [...WORKER_OPTIONS.execArgv, '--import', url];
}

function sourceOf(target: string | URL, plan: LoadPlan, resolver: Resolver): string | undefined {
  if (target instanceof URL && target.protocol !== 'file:') return undefined;
  const file = target instanceof URL ? fileURLToPath(target) : resolve(target);
  return resolver.isSource(file) ? resolver.sourceOf(file, plan.entry) : undefined;
}
