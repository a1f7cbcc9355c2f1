// What every worker starts with: a session's, and any that a solver starts from a source file.
import type { Puzzle } from '@p/puzzle';
import { writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { toFailure, toTracedFailure } from '../../failure.ts';
import type { Bundle } from '../bundle.ts';
import type { Call, Reply } from '../protocol.ts';
import { printAtOnce } from './output.ts';
import { load, poseAsMainThread } from './plain-node.ts';
import { tasks } from './tasks.ts';

process.setSourceMapsEnabled(true);
printAtOnce();
if (require.main === module) serve();

/** The start of a solver's own worker. */
export async function runFile(entry: string, parent: Bundle): Promise<void> {
  if (entry === parent.entry) await load(parent);
  else await load(await (await import('../bundle.ts')).bundleFile(entry, parent.places));
}

function serve(): void {
  const port = parentPort!;
  let loaded: Promise<unknown> | undefined;
  poseAsMainThread();
  port.on('message', (call: Call) => {
    // With the port let go, a promise that can never settle ends the worker, and does not hang it.
    port.unref();
    void (loaded ??= load(call.bundle))
      .then((puzzle): unknown => tasks[call.task](puzzle as Puzzle, call.argument as never))
      .then(
        (result) => deliver(result, call.resultFile),
        (error: unknown): Reply => ({ failure: toTracedFailure(error) }),
      )
      .then((reply) => {
        port.ref();
        port.postMessage(reply);
      });
  });
  port.postMessage({ done: true } satisfies Reply);
}

function deliver(result: unknown, file: string): Reply {
  try {
    writeFileSync(file, serialize(result));
    return { done: true };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}
