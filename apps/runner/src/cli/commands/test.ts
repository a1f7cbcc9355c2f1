// turbo caches what a passing task prints, and may upload it. So this prints no answer, and nothing
// that the player's code has printed, except for a test that fails.
import type { Command } from 'commander';
import { basename, join } from 'node:path';
import { progress } from '../../print/progress.ts';
import { createReporter } from '../../print/results.ts';
import { print, printNote } from '../../print/terminal.ts';
import { testRecorded } from '../../run/test.ts';
import type { Context } from '../../workspace/context.ts';
import { filesUnder } from '../../workspace/files.ts';
import { currentPackage, puzzleNamed, type PuzzlePackage } from '../../workspace/packages.ts';
import { runScript } from '../../workspace/tools.ts';
import type { Invocation } from '../program.ts';

const TEST_FILE = /\.(test|spec)\.[cm]?[jt]sx?$/;

export function define(command: Command, invocation: Invocation): void {
  const { context } = invocation;
  command
    .description(
      'Check the recorded answers of the package that you are in, and run its *.test.ts.',
    )
    .action(async () => {
      const folder = currentPackage(context, 'test');
      const puzzle = puzzleNamed(context.home, basename(folder));
      const hasOwnTests = filesUnder(folder).some((file) => TEST_FILE.test(file));
      const verdicts = [
        puzzle?.folder === folder ? await answersPass(context, puzzle) : true,
        hasOwnTests ? await ownTestsPass(context, folder) : true,
      ];
      invocation.exitCode = Number(verdicts.includes(false));
    });
}

async function answersPass(context: Context, puzzle: PuzzlePackage): Promise<boolean> {
  const reporter = createReporter('full');
  let [passed, failed] = [0, 0];
  for await (const { request, result, printed } of testRecorded(context, puzzle, progress)) {
    if (result.status === 'correct') {
      passed++;
      continue;
    }
    failed++;
    reporter.begin?.(request);
    if (printed !== '') printNote(printed.trimEnd());
    reporter.result(result);
  }
  print(`answers: ${passed} passed, ${failed} failed`);
  return failed === 0;
}

async function ownTestsPass({ home }: Context, cwd: string): Promise<boolean> {
  const args = ['run', '--config', join(home, 'vitest.config.js')];
  const { status, output } = await runScript('vitest/vitest.mjs', args, {
    cwd,
    env: { NO_COLOR: '1' },
  });
  const summary = /^ +Tests +(\d.*)$/m.exec(output)?.[1] ?? 'passed';
  print(status === 0 ? `tests: ${summary}` : output);
  return status === 0;
}
