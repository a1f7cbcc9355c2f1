import type { Part } from '@p/puzzle';
import { type Command, Option } from 'commander';
import { puzzlesCommand, parseArguments, type PuzzlesFlags, timeoutOption } from '../arguments.ts';
import { compareWithCommit, exportCommit } from '../bench/against.ts';
import { measureGrowth } from '../bench/growth.ts';
import { type Entry, measure, measureVariants } from '../bench/measure.ts';
import type { Context } from '../context.ts';
import { usageFailure } from '../failure.ts';
import { chooseInput } from '../inputs.ts';
import { type Job, prepareJob } from '../job.ts';
import { printComparisons, printMeasurements } from '../print/bench.ts';
import { printFailure } from '../print/failures.ts';
import { printGrowth } from '../print/growth.ts';
import { printJson, printNote } from '../print/terminal.ts';
import { exitCodeOfResults, failureOn, selectedParts } from '../results.ts';

interface Flags extends PuzzlesFlags {
  json?: boolean;
  markdown?: boolean;
  timeout?: number;
  variants?: boolean;
  growth?: boolean;
  against?: string;
}

function define(): Command {
  return puzzlesCommand(
    'bench',
    'Time a cold first call and many warm ones. With no name, every puzzle.',
  )
    .option('--json', 'print one JSON array')
    .addOption(new Option('--markdown', 'print a Markdown table').conflicts('json'))
    .addOption(timeoutOption('stop a first call after this long (for variants, default: 10)'))
    .option('--variants', 'every implementation side by side')
    .addOption(
      new Option('--growth', 'generated inputs of doubling size').conflicts([
        'variants',
        'input',
        'example',
      ]),
    )
    .addOption(
      new Option('--against <git-ref>', 'compare with a commit; exit 1 if slower').conflicts([
        'variants',
        'growth',
      ]),
    );
}

export async function run(context: Context, argv: string[]): Promise<number> {
  const { flags, puzzles, named, options } = await parseArguments<Flags>(context, argv, define);
  if (flags.input !== undefined && !named) throw usageFailure('--input needs the name of a puzzle');
  const parts = selectedParts(flags);
  const problems: Parameters<typeof exitCodeOfResults>[0] = [];

  /** Benchmarks each puzzle in turn. One that fails does not keep the others from their turn. */
  async function each<T>(benchmark: (job: Job, part: Part) => Promise<T[]>): Promise<T[]> {
    const entries: T[] = [];
    for (const puzzle of puzzles) {
      const source = chooseInput(context, puzzle.package, flags);
      try {
        const job = await prepareJob(puzzle, source, options);
        if (flags.growth && !job.description.generates) {
          if (named) {
            throw usageFailure(`--growth needs ${puzzle.package.name} to export "generate"`);
          }
          continue;
        }
        for (const part of parts) entries.push(...(await benchmark(job, part)));
      } catch (error) {
        const failure = failureOn(source, error);
        printNote(`${puzzle.package.name}:`);
        printFailure(failure);
        problems.push({ status: 'error', failure });
      } finally {
        puzzle.stop();
      }
    }
    return entries;
  }

  function report<T extends object>(
    entries: T[],
    printTable: (entries: T[], markdown: boolean) => void,
  ): void {
    const failed = entries.filter((entry): entry is T & Entry => 'failure' in entry);
    for (const { puzzle, part, variant, failure, status } of failed) {
      // A variant that is too slow for the input is a finding, and no fault.
      if (!failure || (status === 'timeout' && variant !== 'default')) continue;
      printNote(`${puzzle} part ${part}${variant === 'default' ? '' : `, variant ${variant}`}:`);
      printFailure(failure);
      problems.push({ status, failure });
    }
    if (flags.json) printJson(entries.map((entry) => ({ ...entry, failure: undefined })));
    else if (entries.length > 0) printTable(entries, flags.markdown ?? false);
  }

  if (flags.growth) {
    report(await each((job, part) => measureGrowth(context, job, part)), printGrowth);
  } else if (flags.against !== undefined) {
    const commit = exportCommit(context, flags.against);
    const comparisons = await each((job, part) => compareWithCommit(context, job, part, commit));
    report(comparisons, printComparisons);
    if (comparisons.some(({ verdict }) => verdict === 'slower')) problems.push({ status: 'wrong' });
  } else {
    const benchmark = flags.variants
      ? measureVariants
      : async (job: Job, part: Part) => [await measure(job, part)];
    report(await each(benchmark), printMeasurements);
  }
  return exitCodeOfResults(problems);
}
