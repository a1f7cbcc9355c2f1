import type { InputError } from '@p/io';
import type { Puzzle } from '@p/puzzle';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { parentPort } from 'node:worker_threads';
import { lineOf, placeInLine } from '../excerpt.ts';
import { type FailureDetails, toFailure } from '../failure.ts';
import { printAtOnce } from './output.ts';
import type { Reply, Request } from './protocol.ts';
import { tasks } from './tasks.ts';

const port = parentPort!;
let puzzle: Puzzle;
let loads = 0;

process.setSourceMapsEnabled(true);
printAtOnce();
port.on('message', (request: Request) => {
  // With the port let go, a promise that can never settle ends the worker, and does not hang it.
  port.unref();
  void answer(request).then((reply) => {
    port.ref();
    port.postMessage(reply);
  });
});
port.postMessage({ ready: true } satisfies Reply);

async function answer(request: Request): Promise<Reply> {
  try {
    if (request.fresh) puzzle = await load(request.bundle);
    return { result: await tasks[request.task](puzzle, request.arguments as never) };
  } catch (error) {
    const { input = '' } = request.arguments as { input?: string };
    const blamesInput = error instanceof Error && error.name === 'InputError';
    return { failure: blamesInput ? inputFailure(error as InputError, input) : toFailure(error) };
  }
}

async function load(bundle: string): Promise<Puzzle> {
  if (bundle.endsWith('.mjs')) {
    return import(`${pathToFileURL(bundle).href}?${loads++}`) as Promise<Puzzle>;
  }
  const require = createRequire(bundle);
  delete require.cache[bundle];
  return require(bundle) as Puzzle;
}

function inputFailure(error: InputError, input: string): FailureDetails {
  const at = error.placeIn?.(input);
  const place = at && placeInLine(lineOf(input, at.line), at.line, at.column);
  return { kind: 'input', message: error.message, place };
}
