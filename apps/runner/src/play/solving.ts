import type { Reporter } from '../print/results.ts';
import { print } from '../print/terminal.ts';
import { type PartResult, solve } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';

/** One after another, so that no run disturbs another's time. After `signal`, nothing is reported. */
export async function solveEach(
  sandbox: Sandbox,
  requests: Request[],
  reporter: Reporter,
  signal?: AbortSignal,
): Promise<PartResult[]> {
  const results: PartResult[] = [];
  for (const request of requests) {
    signal?.throwIfAborted();
    reporter.begin?.(request);
    const result = await solve(sandbox, request);
    signal?.throwIfAborted();
    reporter.result(result);
    results.push(result);
  }
  return results;
}

export async function showView(sandbox: Sandbox, request: Request, view: string): Promise<void> {
  const text = await sandbox.withSession(request.puzzle, (session) =>
    session.call('view', { ...request, view }, request.timeout),
  );
  if (text !== '') print(text);
}
