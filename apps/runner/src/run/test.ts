import { fstatSync, ftruncateSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { recordedInputs } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import { requestsForRecorded } from './requests.ts';
import { describe, type PartResult, solve } from './solve.ts';

export interface Test {
  request: Request;
  result: PartResult;
  /** The end of what the solver printed. */
  printed: string;
}

/** This only guards against hangs. Speed is checked by the benchmarks. */
const USUAL_TIMEOUT_SECONDS = 300;
const SHOWN_BYTES = 20_000;

/** Checks every recorded answer, in the inputs and in the package's test/ folder, and holds back what the solver prints. */
export async function* testRecorded(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
): AsyncGenerator<Test, void> {
  const { context } = sandbox;
  const output = openSync(join(context.scratch, 'printed'), 'a+');
  sandbox.connect({ output });
  const timeout = Number(process.env.PUZZLES_TEST_TIMEOUT) || USUAL_TIMEOUT_SECONDS;
  const model = { puzzle, timeout };
  const files = [puzzle.inputs, join(puzzle.folder, 'test')].flatMap(recordedInputs);
  const requests = await requestsForRecorded(sandbox, files, model);
  try {
    // With nothing recorded, a day still has to load.
    if (requests.length === 0) await describe(sandbox, model);
    for (const request of requests) {
      const result = await solve(sandbox, request);
      yield { request, result, printed: takePrinted(output) };
    }
  } finally {
    sandbox.stop();
  }
}

/** Reads the end of the file that the solver has printed to, and empties it for the next test. */
function takePrinted(descriptor: number): string {
  const { size } = fstatSync(descriptor);
  const tail = Buffer.alloc(Math.min(size, SHOWN_BYTES));
  readSync(descriptor, tail, { position: size - tail.length });
  ftruncateSync(descriptor);
  return tail.toString();
}
