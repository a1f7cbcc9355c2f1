import { recordedParts } from '../answers/recorded.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { statsOf } from '../workspace/files.ts';
import { type Input, inputAt } from '../workspace/inputs.ts';

/** For each answer that is recorded for one of the files, a request that checks it. */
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
    if (input.kind !== 'absent') {
      runnable.push(request);
    } else if (input.file === input.owner) {
      // An input that has answers must not be missing. As a `file` it is read, which reports that.
      runnable.push({ ...request, input: { ...input, kind: 'file' } });
    }
    // Otherwise a part's own file is blank, which skips the part.
  }
  return runnable;
}

/** Of one puzzle's requests, marks an absent input as `unneeded` where the part takes none. */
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
    // Where the puzzle does not load, `parts` is unknown. A day of Advent of Code surely needs an input,
    // and is skipped. Any other puzzle may not, so it runs, and shows why it does not load.
    const goesWithout = parts?.includes(request.part) ?? !puzzle.aoc;
    const input: Input = { ...request.input, name: 'no input', kind: 'unneeded' };
    return lacking.includes(request) && goesWithout ? { ...request, input } : request;
  });
}
