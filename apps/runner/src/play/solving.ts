import { createReporter, type Reporter, type Style } from '../print/results.ts';
import { print } from '../print/terminal.ts';
import type { Layout } from '../print/totals.ts';
import { type PartResult, solve } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { rankingMs } from '../total.ts';

/** Each result is printed when it is ready or, to be sorted, at the end. */
export async function solveAndReport(
  sandbox: Sandbox,
  requests: Iterable<Request> | AsyncIterable<Request>,
  style: Style,
  layout?: Layout,
): Promise<PartResult[]> {
  const reporter = createReporter(style, layout);
  const results = await solveEach(sandbox, requests, layout?.slowest ? { result() {} } : reporter);
  if (layout?.slowest) results.sort((a, b) => rankingMs(b) - rankingMs(a)).forEach(reporter.result);
  reporter.end?.(results);
  return results;
}

/** One after another, so that no run disturbs another's time. After `signal`, nothing is reported. */
export async function solveEach(
  sandbox: Sandbox,
  requests: Iterable<Request> | AsyncIterable<Request>,
  reporter: Reporter,
  signal?: AbortSignal,
): Promise<PartResult[]> {
  const results: PartResult[] = [];
  for await (const request of requests) {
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
