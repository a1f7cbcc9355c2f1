import { createReporter, type Style } from '../../print/results.ts';
import { errorColours, printNote } from '../../print/terminal.ts';
import { requestsForRecorded } from '../../run/examples.ts';
import type { PartResult } from '../../run/solve.ts';
import type { Request } from '../../sandbox/protocol.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { exampleFiles } from '../../workspace/inputs.ts';
import { solveEach } from '../solving.ts';

export interface Round {
  style: Style;
  signal: AbortSignal;
  /** Run the real input even if an example fails. */
  regardless: boolean;
}

/** Each takes about 10 MB while it waits. */
const MAX_SPARE_WORKERS = 8;

/** Runs the examples, and then the real input unless its output would bury a failure of theirs. */
export async function runRound(
  sandbox: Sandbox,
  main: Request[],
  { style, signal, regardless }: Round,
): Promise<PartResult[]> {
  const [model] = main as [Request];
  const files = exampleFiles(model.puzzle).filter((file) => file !== model.input.file);
  const examples = requestsForRecorded(sandbox.context, files, model).filter((example) =>
    main.some(({ part }) => part === example.part),
  );
  const reporter = createReporter(style);
  const results = await solveEach(sandbox, examples, reporter, signal);
  const failed = results.filter(({ status }) => status !== 'correct');
  // A part that is merely not solved yet does not hold back the part before it.
  const wanted = main.filter(
    (request) =>
      regardless ||
      !failed.some(({ status, part }) => status !== 'unsolved' || part <= request.part),
  );
  results.push(...(await solveEach(sandbox, wanted, reporter, signal)));
  await reporter.end?.(results);
  if (wanted.length < main.length) {
    const what =
      wanted.length > 0 ? `Part ${failed[0]!.part} of ${model.input.name}` : model.input.name;
    printNote(errorColours.dim(`${what} waits until the examples pass.`));
  }
  sandbox.warmUp(Math.min(MAX_SPARE_WORKERS, examples.length + main.length));
  return results;
}
