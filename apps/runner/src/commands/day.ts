import { type Command, Option } from 'commander';
import {
  puzzlesCommand,
  onlyPuzzle,
  parseArguments,
  type PuzzlesFlags,
  timeoutOption,
} from '../arguments.ts';
import type { Context } from '../context.ts';
import { solveAndReport } from '../day/solve.ts';
import { didYouMean, Failure, usageFailure } from '../failure.ts';
import { chooseInput } from '../inputs.ts';
import { type Job, prepareJob } from '../job.ts';
import { withProgress } from '../print/progress.ts';
import { createReporter } from '../print/results.ts';
import { print } from '../print/terminal.ts';
import { exitCodeOfResults, failureOn } from '../results.ts';

interface Flags extends PuzzlesFlags {
  quiet?: boolean;
  json?: boolean;
  timeout?: number;
  watch?: boolean;
  record?: boolean;
  expect?: string;
  force?: boolean;
  variant?: string;
  crossCheck?: boolean;
  profile?: boolean;
  view?: string;
}

const MODES = ['watch', 'record', 'crossCheck', 'profile', 'view'];

function define(): Command {
  const mode = (flags: string, help: string, ...alsoExcludes: string[]): Option => {
    const option = new Option(flags, help);
    return option.conflicts([
      ...MODES.filter((name) => name !== option.attributeName()),
      ...alsoExcludes,
    ]);
  };
  return puzzlesCommand('day', 'Solve and time puzzles. With no name, all of them, as a table.')
    .option('--quiet', 'print only the answers')
    .addOption(new Option('--json', 'print one JSON array, an entry a part').conflicts('quiet'))
    .addOption(timeoutOption())
    .option('--variant <name>', 'run another implementation')
    .addOption(
      mode('--view <name>', "print one of the puzzle's views", 'json', 'variant', 'expect'),
    )
    .addOption(mode('--watch', 'run again on every save'))
    .addOption(mode('--record', 'write the answers beside the input'))
    .option('--expect <value>', "with --part: the answer that the puzzle's text gives")
    .option('--force', 'let --record replace a different answer')
    .addOption(
      mode(
        '--cross-check',
        'compare the variants, and shrink a disagreement',
        'json',
        'variant',
        'expect',
      ),
    )
    .addOption(
      mode('--profile', 'write a .cpuprofile and list the hottest functions', 'json', 'expect'),
    );
}

export async function run(context: Context, argv: string[]): Promise<number> {
  const parsed = await parseArguments<Flags>(context, argv, define);
  const { flags, puzzles, named, options } = parsed;
  if (flags.expect !== undefined && !flags.part) throw usageFailure('--expect needs --part');
  if (flags.force && !flags.record) throw usageFailure('--force needs --record');
  for (const flag of ['input', 'variant', 'expect'] as const) {
    if (flags[flag] !== undefined && !named) {
      throw usageFailure(`--${flag} needs the name of a puzzle`);
    }
  }
  const selection = { ...flags, options };
  // An answer from the puzzle's text is the example's, unless another input is named.
  const choice = { ...flags, example: flags.example ?? flags.expect !== undefined };
  const runs = puzzles.map((puzzle) => ({
    puzzle,
    source: chooseInput(context, puzzle.package, choice),
  }));
  const style = flags.json ? 'json' : flags.quiet ? 'quiet' : named ? 'full' : 'table';

  const withJob = async (flag: string, action: (job: Job) => Promise<number>): Promise<number> => {
    const { source } = runs[0]!;
    const puzzle = onlyPuzzle(parsed, flag);
    try {
      return await action(await prepareJob(puzzle, source, options));
    } catch (error) {
      throw new Failure(failureOn(source, error));
    }
  };

  if (flags.view !== undefined) return withJob('--view', (job) => printView(job, flags.view!));
  if (flags.crossCheck) {
    const { crossCheck } = await import('../day/cross-check.ts');
    return withJob('--cross-check', (job) => crossCheck(job, flags));
  }
  if (flags.profile) {
    const { profile } = await import('../day/profile.ts');
    return withJob('--profile', (job) => profile(context, job, flags));
  }
  if (flags.watch) {
    const { watch } = await import('../day/watch.ts');
    return watch(context, onlyPuzzle(parsed, '--watch'), { ...selection, ...choice }, style);
  }
  if (flags.record) {
    const { record } = await import('../day/record.ts');
    onlyPuzzle(parsed, '--record');
    return record(context, runs[0]!, selection, createReporter(style));
  }
  return exitCodeOfResults(await solveAndReport(runs, selection, createReporter(style)));
}

async function printView(
  { puzzle, description, input, options }: Job,
  name: string,
): Promise<number> {
  if (!description.views.includes(name)) throw didYouMean('view', name, description.views);
  const text = await withProgress(name, puzzle.run('view', { name, input: input.text, options }));
  if (text !== '') print(text);
  return 0;
}
