// What `day` can do with one puzzle, besides solving it. Each mode loads its own code.
import type { Part } from '@p/puzzle';
import { exitCodeOf } from '../failure.ts';
import { describeIfItLoads, showView, solveAndReport } from '../play/solving.ts';
import { createFailurePrinter, printRecords } from '../print/failures.ts';
import { heading, printRecording, type Style } from '../print/results.ts';
import { print } from '../print/terminal.ts';
import type { CrossCheck } from '../run/cross-check.ts';
import type { PartProfile } from '../run/profile.ts';
import { exitCodeOfResults, type PartResult } from '../run/solve.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';

export interface ModeFlags {
  force?: boolean;
  view?: string;
}

/** Resolves to the exit status. */
type Mode = (
  sandbox: Sandbox,
  requests: Request[],
  style: Style,
  flags: ModeFlags,
) => Promise<number>;

/** By the name of its flag. Each excludes the others. */
export const MODES: Record<string, Mode> = { view, record, crossCheck, profile, inspect };

/** Each part that the puzzle exports waits for a debugger. If the puzzle does not load, every part does. */
async function inspect(sandbox: Sandbox, requests: Request[], style: Style): Promise<number> {
  const description = await describeIfItLoads(sandbox, requests[0]!.puzzle);
  const waits = ({ part }: Request): boolean => description?.parts.includes(part) ?? true;
  const marked = requests.map((request) => ({ ...request, inspect: waits(request) }));
  return exitCodeOfResults(await solveAndReport(sandbox, marked, style));
}

async function view(
  sandbox: Sandbox,
  [request]: Request[],
  _: Style,
  flags: ModeFlags,
): Promise<number> {
  await showView(sandbox, request!, flags.view!);
  return 0;
}

async function record(
  sandbox: Sandbox,
  requests: Request[],
  style: Style,
  flags: ModeFlags,
): Promise<number> {
  const { record } = await import('../run/record.ts');
  const { isSuggested } = await import('../site/samples/store.ts');
  const { puzzle, input, part, expect } = requests[0]!;
  const mayReplace = (part: Part): boolean => flags.force ?? isSuggested(puzzle, input.owner, part);
  let results: PartResult[] = [];
  const recording = await record(sandbox, requests, mayReplace, async () => {
    if (expect !== undefined) return [{ part, answer: expect }];
    results = await solveAndReport(sandbox, requests, style);
    return results.filter(({ status }) => status === 'unchecked' || status === 'wrong');
  });
  printRecording(recording);
  return exitCodeOf(results.map(({ failure }) => failure));
}

async function crossCheck(sandbox: Sandbox, requests: Request[], style: Style): Promise<number> {
  const { crossCheck } = await import('../run/cross-check.ts');
  const { printCrossCheck } = await import('../print/diagnosis.ts');
  const checks: CrossCheck[] = [];
  if (style === 'full') print(heading(requests[0]!.puzzle, requests[0]!.input.name));
  for await (const check of crossCheck(sandbox, requests)) {
    if (style === 'full') printCrossCheck(check);
    if (style === 'quiet') print(check.status);
    checks.push(check);
  }
  if (style === 'json') printRecords(checks);
  return checks.every(({ status }) => status === 'agree') ? 0 : 1;
}

async function profile(sandbox: Sandbox, requests: Request[], style: Style): Promise<number> {
  const { profile } = await import('../run/profile.ts');
  const { printProfile } = await import('../print/diagnosis.ts');
  const printFailure = createFailurePrinter({ named: style !== 'full' });
  const profiles: PartProfile[] = [];
  if (style === 'full') print(heading(requests[0]!.puzzle, requests[0]!.input.name));
  for (const request of requests) {
    const result = await profile(sandbox, request);
    if (style === 'full') printProfile(result);
    if (style === 'quiet' && result.file) print(result.file);
    printFailure(result);
    profiles.push(result);
  }
  if (style === 'json') printRecords(profiles);
  return exitCodeOf(profiles.map(({ failure }) => failure));
}
