// What every worker starts with: a session's, and any that a solver starts from a source file.
import type { Puzzle } from '@p/puzzle';
import { writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname } from 'node:path';
import { serialize } from 'node:v8';
import threads from 'node:worker_threads';
import { toFailure, toTracedFailure } from '../../failure.ts';
import type { LoadPlan } from '../load-plan.ts';
import type { Reply, TaskCall, TaskName, TerminalAccess } from '../protocol.ts';
import { reportFileUse, wrapFileFunctions } from './file-use.ts';
import { warmUpCompiler } from './loader/compile.ts';
import { installLoader } from './loader/index.ts';
import { forgetMarkedFunctions } from './sharing.ts';
import { tasks } from './tasks.ts';
import { connectStreams, notify, printSynchronously, releaseKeyboard } from './terminal.ts';

/** An argument arrives here without its type. `Session.call` has checked that it suits its task. */
type UntypedTasks = Record<TaskName, (puzzle: Puzzle, argument: unknown) => unknown>;

const KIT = '@p/kit';
const EMPTY_MODULE = 'data:text/javascript,';

if (require.main?.filename === __filename) serve(threads.workerData as TerminalAccess);

// For a process that a solver forks.
export { installLoader };

/** The start of a solver's own worker. */
export async function runFile(plan: LoadPlan): Promise<void> {
  printSynchronously();
  if (plan.isWatched) {
    wrapFileFunctions();
    reportFileUse(plan, [plan.cache]);
  }
  await installLoader(plan).loadEntry();
}

function serve(terminalAccess: TerminalAccess): void {
  const port = threads.parentPort!;
  const reply = (message: Reply): void => port.postMessage(message);
  let loaded: Promise<Puzzle> | undefined;
  connectStreams(terminalAccess, (fatal) => reply({ fatal }));
  // To the solver this looks like the main thread, with no channel to the runner.
  Object.assign(threads, { isMainThread: true, parentPort: null, workerData: null, threadId: 0 });
  syncBuiltinESMExports();
  if (terminalAccess.isWatched) prepareForSave(terminalAccess);

  async function runTask(call: TaskCall): Promise<Reply> {
    try {
      loaded ??= loadPuzzle(call);
      const puzzle = await loaded;
      const result = await (tasks as UntypedTasks)[call.task](puzzle, call.argument);
      return deliver(result, call.resultFile);
    } catch (error) {
      return { failure: toTracedFailure(error) };
    }
  }

  async function onCall(call: TaskCall): Promise<void> {
    // While the port is unreferenced, a promise that can never settle ends the worker, and does not hang it.
    port.unref();
    const outcome = await runTask(call);
    port.ref();
    releaseKeyboard();
    reply(outcome);
  }

  port.on('message', (call: TaskCall) => void onCall(call));
  reply({ done: true });
}

/** In watch mode a worker waits for a save. What it does until then does not delay the answer. */
function prepareForSave({ hasInstalledKit }: TerminalAccess): void {
  warmUpCompiler();
  wrapFileFunctions();
  // Node sets up its clock, like its loader, when it is first used.
  performance.now();
  // If this fails, so does the solver's own import, which says why.
  import(hasInstalledKit ? KIT : EMPTY_MODULE).catch(() => {});
}

async function loadPuzzle({ plan, instrument, task, resultFile }: TaskCall): Promise<Puzzle> {
  if (instrument === 'block counts') {
    const { startCounting } = await import('./counting.ts');
    await startCounting();
  }
  if (instrument === 'debugger') {
    notify({ usesTerminal: true });
    const { waitForDebugger } = await import('./debugging.ts');
    waitForDebugger();
  }
  forgetMarkedFunctions();
  if (plan.isWatched) reportFileUse(plan, [plan.cache, dirname(resultFile)]);
  const loader = installLoader(plan, instrument === 'block counts');
  if (task === 'probe') return {};
  const entry = (await loader.loadEntry()) as Puzzle & { default?: Puzzle };
  // Node finds the names that a CommonJS file exports only where they are spelled in the usual ways.
  const isCommonJs = require.cache[plan.entry]?.exports === entry.default;
  return isCommonJs ? { ...entry, ...entry.default } : entry;
}

function deliver(result: unknown, file: string): Reply {
  try {
    writeFileSync(file, serialize(result));
    return { done: true };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}
