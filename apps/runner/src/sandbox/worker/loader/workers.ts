import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import threads, { type WorkerOptions } from 'node:worker_threads';
import type { Resolver } from '../../../workspace/resolve.ts';
import type { LoadPlan } from '../../load-plan.ts';
import { WORKER_OPTIONS } from '../../protocol.ts';

/** Hooks hold for one thread. So a `Worker` on a source file starts from `runFile` in main.ts. */
export function hookWorkers(plan: LoadPlan, resolver: Resolver): void {
  const sourceOf = (target: string | URL): string | undefined => {
    if (target instanceof URL && target.protocol !== 'file:') return undefined;
    const file = target instanceof URL ? fileURLToPath(target) : resolve(target);
    return resolver.isSource(file) ? resolver.sourceOf(file, plan.entry) : undefined;
  };

  class Worker extends threads.Worker {
    constructor(target: string | URL, options: WorkerOptions = {}) {
      const entry = options.eval ? undefined : sourceOf(target);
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
