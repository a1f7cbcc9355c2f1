import type { Part } from '@p/puzzle';
import { type Command, Option } from 'commander';
import { exitCodeOf, usageFailure } from '../../failure.ts';
import { createFailurePrinter, printRecords } from '../../print/failures.ts';
import { createReporter, heading, printRecording, type Style } from '../../print/results.ts';
import { isAtKeyboard, isOnScreen, print } from '../../print/terminal.ts';
import type { CrossCheck } from '../../run/cross-check.ts';
import type { PartProfile } from '../../run/profile.ts';
import { describe, exitCodeOfResults, type PartResult } from '../../run/solve.ts';
import type { Request } from '../../sandbox/protocol.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { namesStandardInput } from '../../workspace/inputs.ts';
import { namedPuzzles, onlyPuzzle } from '../../workspace/packages.ts';
import { addRequestFlags, type RequestFlags, timeoutOption } from '../flags.ts';
import type { Invocation } from '../program.ts';
import { addPuzzleFlags } from '../puzzle-flags.ts';
import { requestsFor } from '../requests.ts';
import { showView, solveEach } from '../../play/solving.ts';

interface Flags extends RequestFlags {
  quiet?: boolean;
  json?: boolean;
  force?: boolean;
  view?: string;
  watch?: boolean;
}

/** Resolves to the exit status. */
type Mode = (sandbox: Sandbox, requests: Request[], style: Style, flags: Flags) => Promise<number>;

/** Each works on one puzzle, and excludes the others. */
const MODES: Record<string, Mode> = { view, record, crossCheck, profile, inspect };

const LOADING_SECONDS = 5;

export async function define(command: Command, invocation: Invocation): Promise<void> {
  const mode = (flags: string, help: string, ...alsoExcludes: string[]): Option => {
    const option = new Option(flags, help);
    const others = Object.keys(MODES).filter((name) => name !== option.attributeName());
    return option.conflicts([...others, ...alsoExcludes]);
  };
  addRequestFlags(command)
    .description('Solve and time puzzles. With no name, all of them, as a table.')
    .option('--quiet', 'print only the answers')
    .addOption(new Option('--json', 'print one JSON array, an entry a part').conflicts('quiet'))
    .addOption(timeoutOption())
    .option('--variant <name>', 'run another implementation')
    .addOption(
      mode('--view <name>', "print one of the puzzle's views", 'json', 'variant', 'expect'),
    )
    .addOption(
      new Option('--watch', 'run again on every save').conflicts([
        'record',
        'crossCheck',
        'profile',
      ]),
    )
    .addOption(mode('--inspect', 'wait for a debugger before each part', 'watch', 'timeout'))
    .addOption(mode('--record', 'write the answers beside the input'))
    .option('--expect <value>', "with --part: the answer that the puzzle's text gives")
    .option('--force', 'let --record replace a different answer')
    .addOption(
      mode('--cross-check', 'compare the variants, and shrink a disagreement', 'variant', 'expect'),
    )
    .addOption(mode('--profile', 'write a .cpuprofile and list the hottest functions', 'expect'));
  const optionsOf = await addPuzzleFlags(command, invocation);

  command.action(async (names: string[], flags: Flags) => {
    if (flags.expect !== undefined && !flags.part) throw usageFailure('--expect needs --part');
    if (flags.force && !('record' in flags)) throw usageFailure('--force needs --record');
    const named = namedPuzzles(invocation.context, names);
    const isList = named.length === 0 || named.length > Math.max(1, names.length);
    const style = flags.json ? 'json' : flags.quiet ? 'quiet' : isList ? 'table' : 'full';
    const requests = (): Promise<Request[]> => requestsFor(invocation, named, flags, optionsOf);
    const readsStandardInput = namesStandardInput(flags.input);
    const hasScreen = named.length === 1 && style === 'full' && isOnScreen();
    if (flags.watch) {
      if (readsStandardInput) throw usageFailure('--watch cannot read standard input');
      const { watch } = await import('../../play/watching.ts');
      const puzzle = onlyPuzzle(named, '--watch');
      return watch(invocation.sandbox, puzzle, { requests, style, view: flags.view });
    }
    const hasKeyboard = hasScreen && isAtKeyboard() && !readsStandardInput;
    invocation.sandbox.connect({ hasScreen, hasKeyboard });
    invocation.sandbox.warmUp(1);
    const chosen = command.options.find((option) => {
      return option.attributeName() in MODES && option.attributeName() in flags;
    });
    if (chosen) onlyPuzzle(named, chosen.long!);
    const run = chosen ? MODES[chosen.attributeName()]! : solveAll;
    invocation.exitCode = await run(invocation.sandbox, await requests(), style, flags);
  });
}

async function solveAll(sandbox: Sandbox, requests: Request[], style: Style): Promise<number> {
  return exitCodeOfResults(await solveAndReport(sandbox, requests, style));
}

async function solveAndReport(
  sandbox: Sandbox,
  requests: Request[],
  style: Style,
): Promise<PartResult[]> {
  const reporter = createReporter(style);
  const results = await solveEach(sandbox, requests, reporter);
  await reporter.end?.(results);
  return results;
}

/** A puzzle that fails or hangs while it loads has to be debugged too, so every part then waits. */
async function inspect(sandbox: Sandbox, requests: Request[], style: Style): Promise<number> {
  const { puzzle } = requests[0]!;
  const exported = await describe(sandbox, { puzzle, timeout: LOADING_SECONDS }).catch(() => {});
  const waits = ({ part }: Request): boolean => exported?.parts.includes(part) ?? true;
  const marked = requests.map((request) => ({ ...request, inspect: waits(request) }));
  return solveAll(sandbox, marked, style);
}

async function view(
  sandbox: Sandbox,
  [request]: Request[],
  _: Style,
  flags: Flags,
): Promise<number> {
  await showView(sandbox, request!, flags.view!);
  return 0;
}

async function record(
  sandbox: Sandbox,
  requests: Request[],
  style: Style,
  flags: Flags,
): Promise<number> {
  const { record } = await import('../../run/record.ts');
  const { isSuggested } = await import('../../site/samples/store.ts');
  const [{ puzzle, input, part, expect }] = requests as [Request];
  const mayReplace = (part: Part): boolean => flags.force ?? isSuggested(puzzle, input.file, part);
  let results: PartResult[] = [];
  const recording = await record(sandbox, requests[0]!, mayReplace, async () => {
    if (expect !== undefined) return [{ part, answer: expect }];
    results = await solveAndReport(sandbox, requests, style);
    return results.filter(({ status }) => status === 'unchecked' || status === 'wrong');
  });
  printRecording(recording);
  return exitCodeOf(results.map(({ failure }) => failure));
}

async function crossCheck(sandbox: Sandbox, requests: Request[], style: Style): Promise<number> {
  const { crossCheck } = await import('../../run/cross-check.ts');
  const { printCrossCheck } = await import('../../print/diagnosis.ts');
  const checks: CrossCheck[] = [];
  if (style === 'full') print(heading(requests[0]!.puzzle, requests[0]!.input.name));
  for await (const check of crossCheck(sandbox, requests)) {
    if (style === 'full') printCrossCheck(check);
    if (style === 'quiet') print(check.status);
    checks.push(check);
  }
  if (style === 'json') printRecords(checks);
  return Number(checks.some(({ status }) => status !== 'agree'));
}

async function profile(sandbox: Sandbox, requests: Request[], style: Style): Promise<number> {
  const { profile } = await import('../../run/profile.ts');
  const { printProfile } = await import('../../print/diagnosis.ts');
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
