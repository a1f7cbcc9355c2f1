import { createReporter, noteOn, type Reporter, type Style } from '../print/results.ts';
import { print, printNote } from '../print/terminal.ts';
import type { Layout } from '../print/totals.ts';
import { describe, type PartResult, solve } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Description } from '../sandbox/worker/tasks.ts';
import { rankingMs } from '../total.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';

const LOADING_SECONDS = 5;
const SILENT: Reporter = { result() {} };

/** Each result is printed when it is ready or, to be sorted, at the end. */
export async function solveAndReport(
  sandbox: Sandbox,
  requests: Iterable<Request> | AsyncIterable<Request>,
  style: Style,
  layout?: Layout,
): Promise<PartResult[]> {
  const reporter = createReporter(style, layout);
  const results = await solveInTurn(sandbox, requests, layout?.slowest ? SILENT : reporter);
  if (layout?.slowest) {
    results.sort((a, b) => rankingMs(b) - rankingMs(a));
    for (const result of results) reporter.result(result);
  }
  reporter.end?.(results);
  return results;
}

/** One after another, so that no run disturbs another's time. Once `signal` aborts, it throws. */
export async function solveInTurn(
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
  const { text, note } = await sandbox.withSession(request.puzzle, (session) =>
    session.call('view', { ...request, view }, request.timeout),
  );
  if (text !== '') print(text);
  if (note) printNote(noteOn(request.input.name, note));
}

/** What a puzzle exports. Undefined if it fails or hangs while it loads. */
export function describeIfItLoads(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
): Promise<Description | undefined> {
  return describe(sandbox, { puzzle, timeout: LOADING_SECONDS }).catch(() => undefined);
}
