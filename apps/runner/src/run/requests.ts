import { recordedParts } from '../answers/recorded.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { statsOf } from '../workspace/files.ts';
import { type Input, inputAt } from '../workspace/inputs.ts';

/** For each answer that is recorded for one of the files, a request like `model` that checks it. */
export async function requestsForRecorded(
  sandbox: Sandbox,
  files: string[],
  { puzzle, variant, timeout }: Pick<Request, 'puzzle' | 'variant' | 'timeout'>,
): Promise<Request[]> {
  const requests = files.flatMap((file) =>
    recordedParts(file).map((part) => {
      const input = inputAt(sandbox.context, file, part);
      const kind = statsOf(input.file) ? input.kind : 'absent';
      return { puzzle, input: { ...input, kind }, part, options: {}, variant, timeout };
    }),
  );
  const runnable: Request[] = [];
  for (const request of await withUnneededInputs(sandbox, requests)) {
    const { input } = request;
    // A part's own file that is blank skips the part. An input that is missing is a fault, which reading it names.
    if (input.kind !== 'absent') runnable.push(request);
    else if (input.file === input.owner)
      runnable.push({ ...request, input: { ...input, kind: 'file' } });
  }
  return runnable;
}

/** The requests for one puzzle, where a part that takes no input may go without. */
export async function withUnneededInputs(
  sandbox: Sandbox,
  requests: Request[],
): Promise<Request[]> {
  const lacking = requests.filter(({ input }) => input.kind === 'absent');
  if (lacking.length === 0) return requests;
  const { puzzle, timeout } = lacking[0]!;
  const parts = await sandbox
    .withSession(puzzle, (session) => session.call('partsWithoutInput', {}, timeout))
    .catch(() => undefined);
  return requests.map((request) => {
    // A puzzle that does not load may need no input, and then has to say what is wrong. A day is skipped.
    const goesWithout = parts?.includes(request.part) ?? !puzzle.aoc;
    const input: Input = { ...request.input, name: 'no input', kind: 'unneeded' };
    return lacking.includes(request) && goesWithout ? { ...request, input } : request;
  });
}
