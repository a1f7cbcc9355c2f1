import type { Part } from '@p/puzzle';
import { openPart } from '../answers/guesses.ts';
import { createReporter, type Style } from '../print/results.ts';
import { errorColours, printNote } from '../print/terminal.ts';
import { requestsForRecorded } from '../run/requests.ts';
import type { PartResult } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { exampleFiles } from '../workspace/inputs.ts';
import type { Round } from './loop.ts';
import { solveInTurn } from './solving.ts';

/** Each takes about 10 MB while it waits. */
const MAX_SPARE_WORKERS = 8;

/**
 * Runs the examples, and then the real input unless its output would bury a failure of theirs. Once
 * part 1 has its star, all of part 2 comes first. `requests` are those for the real input.
 */
export async function runRound(
  sandbox: Sandbox,
  requests: Request[],
  style: Style,
  round: Round,
): Promise<void> {
  const model = requests[0]!;
  const files = exampleFiles(model.puzzle).filter((file) => file !== model.input.owner);
  const examples = await requestsForRecorded(sandbox, files, model);
  const reporter = createReporter(style);
  const results: PartResult[] = [];
  const report = (result: PartResult): void => {
    results.push(result);
    reporter.result(result);
    round.show(result);
  };
  const run = (batch: Request[]): Promise<PartResult[]> =>
    solveInTurn(sandbox, batch, { ...reporter, result: report }, round.signal);

  const failed: PartResult[] = [];
  const held: Request[] = [];
  const stages: Part[][] = openPart(model.puzzle) === 1 ? [[1, 2, 3]] : [[2], [1, 3]];
  for (const parts of stages) {
    const wanted = requests.filter(({ part }) => parts.includes(part));
    const tried = await run(examples.filter(({ part }) => wanted.some((one) => one.part === part)));
    failed.push(...tried.filter(({ status }) => status !== 'correct'));
    // A part that is merely not solved yet does not hold back the part before it.
    const isHeld = (request: Request): boolean =>
      !round.despiteFailures &&
      failed.some(({ status, part }) => status !== 'unsolved' || part <= request.part);
    held.push(...wanted.filter(isHeld));
    await run(wanted.filter((request) => !isHeld(request)));
  }
  reporter.end?.(results);
  if (held.length > 0) {
    const what =
      held.length < requests.length
        ? `Part ${held[0]!.part} of ${model.input.name}`
        : model.input.name;
    printNote(errorColours.dim(`${what} waits until the examples pass.`));
  }
  sandbox.warmUp(Math.min(MAX_SPARE_WORKERS, examples.length + requests.length));
}
