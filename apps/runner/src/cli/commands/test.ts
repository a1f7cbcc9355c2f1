// turbo caches what a passing task prints, and may upload it. So this prints no answer, and nothing
// that the player's code has printed, except for a test that fails. CI's logs are public, so there a
// failure on a real input shows neither.
import type { Command } from 'commander';
import { basename } from 'node:path';
import { hasInputChanged } from '../../answers/recorded.ts';
import { isPrivate, privateReach, runOwnTests } from '../../checks/own-tests.ts';
import { Failure, type FailureDetails, toFailure } from '../../failure.ts';
import { onDemand } from '../../lazy.ts';
import { failureText } from '../../print/failures.ts';
import { createReporter, INPUT_CHANGED } from '../../print/results.ts';
import { answersLine } from '../../print/tasks.ts';
import { print, printNote } from '../../print/terminal.ts';
import { testRecorded } from '../../run/test.ts';
import { withoutControls } from '../../text.ts';
import { type Context, displayPath } from '../../workspace/context.ts';
import { filesUnder, TEST_FILE } from '../../workspace/files.ts';
import { ownInputFile } from '../../workspace/inputs.ts';
import { currentPackage, puzzleNamed, type PuzzlePackage } from '../../workspace/packages.ts';
import { testTimeoutOption } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';

const STACK_FRAME = /^ +at .*:\d+:\d+\)?$/gm;

export function define(command: Command, invocation: Invocation): void {
  const { context } = invocation;
  command
    .description(
      'Check the recorded answers of the package that you are in, and run its *.test.ts.',
    )
    .addOption(testTimeoutOption())
    .action(async ({ timeout }: { timeout?: number }) => {
      if (timeout) process.env.PUZZLES_TEST_TIMEOUT = String(timeout);
      const folder = currentPackage(context, 'test');
      const puzzle = puzzleNamed(context.home, basename(folder));
      const hasOwnTests = filesUnder(folder).some((file) => TEST_FILE.test(file));
      let answersPassed = true;
      if (puzzle?.folder === folder) {
        answersPassed = await answersPass(invocation, puzzle).catch((error: unknown) =>
          throwRedacted(context, puzzle, error),
        );
      }
      const testsPassed = hasOwnTests ? await ownTestsPass(context, folder) : true;
      invocation.exitCode = answersPassed && testsPassed ? 0 : 1;
    });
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

/** An error while the day loads belongs to no test, and may quote an input too. */
function throwRedacted(context: Context, puzzle: PuzzlePackage, error: unknown): never {
  const failure = toFailure(error);
  const mayQuoteInput = failure.kind !== 'usage' && !isAboutSource(failure);
  if (!process.env.CI || !mayQuoteInput || !privateReach(context, puzzle.folder).bySolver)
    throw error;
  throw new Failure({ kind: failure.kind, message: redacted('the day does not load', failure) });
}

async function ownTestsPass(context: Context, folder: string): Promise<boolean> {
  const { passed, summary, output, failures } = await runOwnTests(context, folder);
  if (passed) print(`tests: ${summary}`);
  else if (process.env.CI && privateReach(context, folder).byTests) {
    for (const failure of failures) print(`FAIL ${withoutControls(failure)}`);
    print(
      'The tests have failed. Under CI, nothing more is shown of tests that can read a private input.',
    );
  } else print(output);
  return passed;
}
