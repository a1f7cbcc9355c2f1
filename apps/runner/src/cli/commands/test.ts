// turbo caches what a passing task prints, and may upload it. So this prints no answer, and nothing
// that the player's code has printed, except for a test that fails. CI's logs are public, so there a
// failure on a real input shows neither.
import { quote } from '@p/io';
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { hasInputChanged } from '../../answers/recorded.ts';
import { privateReach, runOwnTests } from '../../checks/own-tests.ts';
import { Failure, type FailureDetails, refusal, toFailure, usageFailure } from '../../failure.ts';
import { onDemand } from '../../lazy.ts';
import { failureText } from '../../print/failures.ts';
import { createReporter, INPUT_CHANGED } from '../../print/results.ts';
import { answersLine } from '../../print/tasks.ts';
import { print, printNote } from '../../print/terminal.ts';
import { testRecorded } from '../../run/test.ts';
import { withoutControls } from '../../text.ts';
import { runVitest } from '../../tools/run.ts';
import { type Context, displayPath, slashed, slashedPath } from '../../workspace/context.ts';
import { filesUnder, TEST_FILE } from '../../workspace/files.ts';
import { ownInputFile } from '../../workspace/inputs.ts';
import { lostInputs } from '../../answers/orphans.ts';
import { currentPackage, puzzleNamed, type PuzzlePackage } from '../../workspace/packages.ts';
import { isPrivate } from '../../workspace/privacy.ts';
import { testTimeoutOption } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';
import { foldersNamed } from '../task-words.ts';

const STACK_FRAME = /^ +at .*:\d+:\d+\)?$/gm;

export function define(command: Command, invocation: Invocation): void {
  const { context } = invocation;
  command
    .description(
      'Check the recorded answers of the package that you are in, and run its *.test.ts.',
    )
    .argument('[word...]', 'for vitest, such as -t <name> or --watch')
    .allowUnknownOption()
    .addOption(testTimeoutOption())
    .action(async (typed: string[], { timeout }: { timeout?: number }) => {
      if (timeout) process.env.PUZZLES_TEST_TIMEOUT = String(timeout);
      const folder = currentPackage(context, 'test');
      const words = withoutOwnName(context, folder, typed);
      const puzzle = puzzleNamed(context.home, basename(folder));
      const hasOwnTests = filesUnder(folder).some((file) => TEST_FILE.test(file));
      if (words.length > 0 && !hasOwnTests) {
        throw usageFailure(
          `${quote(words[0]!)} would go to vitest, but this package has no *.test.ts`,
        );
      }
      let answersPassed = true;
      if (puzzle?.folder === folder) {
        requireOwnInputs(puzzle);
        answersPassed = await answersPass(invocation, puzzle).catch((error: unknown) =>
          throwRedacted(context, puzzle, error),
        );
      }
      const testsPassed = hasOwnTests ? await ownTestsPass(context, folder, words) : true;
      invocation.exitCode = answersPassed && testsPassed ? 0 : 1;
    });
}

/** A name comes before any flag. Here it can only be that of the package itself. */
function withoutOwnName({ home }: Context, folder: string, words: string[]): string[] {
  const [first = '', ...rest] = words;
  const named = foldersNamed(home, first);
  if (named.length === 0) return words;
  if (named.every((one) => one === folder)) return rest;
  throw usageFailure(
    `here, test checks ${basename(folder)} alone; run pnpm test ${first} in the workspace's root`,
  );
}

/** Otherwise a day that was renamed would pass, with none of its answers checked. */
function requireOwnInputs(puzzle: PuzzlePackage): void {
  const lost = lostInputs(puzzle);
  if (lost === undefined) return;
  const [from, to] = [lost, puzzle.inputs].map((folder) => slashedPath(puzzle.home, folder));
  const move = existsSync(puzzle.inputs) ? `move its files into ${to}` : `move it to ${to}`;
  throw refusal(
    `${puzzle.name} lacks inputs or answers, and ${from} belongs to no day. If the package was renamed, ${move}.`,
  );
}

async function answersPass(
  { context, sandbox }: Invocation,
  puzzle: PuzzlePackage,
): Promise<boolean> {
  const reporter = createReporter('full');
  const reach = onDemand(() => privateReach(context, puzzle.folder));
  const mayRevealInput = (file: string): boolean => isPrivate(context, file) || reach().bySolver;
  let passed = 0;
  let failed = 0;
  for await (const { request, result, printed } of testRecorded(sandbox, puzzle)) {
    if (result.status === 'correct') {
      passed++;
      continue;
    }
    failed++;
    reporter.begin?.(request);
    if (process.env.CI && mayRevealInput(request.input.file)) {
      printNote(redacted(`  part ${result.part}  ✗ ${result.status}`, result.failure));
    } else {
      if (printed !== '') printNote(printed.trimEnd());
      reporter.result(result);
    }
  }
  if (hasInputChanged(ownInputFile(puzzle))) {
    failed++;
    printNote(`${displayPath(context, ownInputFile(puzzle))} ${INPUT_CHANGED}.`);
    printNote(`Put the old input back or, if this one is yours now, run pnpm sync ${puzzle.name}.`);
  }
  print(answersLine(passed, failed));
  return failed === 0;
}

/** An error's message may quote the input, but the places in the code cannot. */
function redacted(summary: string, failure: FailureDetails | undefined): string {
  const lines = isAboutSource(failure)
    ? [failureText(failure!)]
    : (failure?.message.match(STACK_FRAME) ?? []);
  return [`${summary}. Under CI, nothing from a private input is shown.`, ...lines].join('\n');
}

/** Such as a syntax error. One in imported data would quote that data. */
function isAboutSource(failure: FailureDetails | undefined): boolean {
  return failure?.kind === 'build' && !failure.file?.endsWith('.json');
}

/** An error in an answers file, or while the day loads, belongs to no test, and may quote what is private too. */
function throwRedacted(context: Context, puzzle: PuzzlePackage, error: unknown): never {
  if (!process.env.CI) throw error;
  const failure = toFailure(error);
  const { kind, message } = failure;
  const damaged = filesUnder(puzzle.inputs).find(
    (file) => isPrivate(context, file) && message.startsWith(slashed(file)),
  );
  if (damaged !== undefined) {
    const summary = `${displayPath(context, damaged)} is damaged`;
    throw new Failure({ kind, message: redacted(summary, undefined) });
  }
  const mayQuoteInput = kind !== 'usage' && !isAboutSource(failure);
  if (!mayQuoteInput || !privateReach(context, puzzle.folder).bySolver) throw error;
  throw new Failure({ kind, message: redacted('the day does not load', failure) });
}

async function ownTestsPass(context: Context, folder: string, words: string[]): Promise<boolean> {
  const isSecret = (): boolean => Boolean(process.env.CI) && privateReach(context, folder).byTests;
  // Whoever gives vitest a flag wants its own output. A task's output would be cached.
  if (words.length > 0 && !process.env.TURBO_HASH && !isSecret()) {
    return (await runVitest(context.home, folder, words, 'inherit')).status === 0;
  }
  const { passed, summary, output, failures } = await runOwnTests(context, folder, words);
  if (passed) print(`tests: ${summary}`);
  else if (isSecret()) {
    for (const failure of failures) print(`FAIL ${withoutControls(failure)}`);
    print(
      'The tests have failed. Under CI, nothing more is shown of tests that can read a private input.',
    );
  } else print(output);
  return passed;
}
