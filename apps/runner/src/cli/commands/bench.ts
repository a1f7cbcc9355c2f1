import { type Command, Option } from 'commander';
import { compareWithCommit } from '../../bench/against.ts';
import { type Growth, measureGrowth } from '../../bench/growth.ts';
import { type Entry, measure, measureVariants } from '../../bench/measure.ts';
import { exitCodeOf, usageFailure } from '../../failure.ts';
import { printComparisons, printMeasurements } from '../../print/bench.ts';
import { createFailurePrinter, printRecords } from '../../print/failures.ts';
import { printGrowth } from '../../print/growth.ts';
import { createRemarkPrinter } from '../../print/results.ts';
import type { Request } from '../../sandbox/protocol.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { exportCommit } from '../../workspace/commit.ts';
import { namedPuzzles } from '../../workspace/packages.ts';
import { addRequestFlags, type RequestFlags, timeoutOption } from '../flags.ts';
import type { Invocation } from '../program.ts';
import { addPuzzleFlags } from '../puzzle-flags.ts';
import { requestsFor } from '../requests.ts';

interface Flags extends RequestFlags {
  json?: boolean;
  markdown?: boolean;
  variants?: boolean;
  growth?: boolean;
  against?: string;
}

export async function define(command: Command, invocation: Invocation): Promise<void> {
  const growth = new Option('--growth', 'generated inputs of doubling size');
  const against = new Option('--against <git-ref>', 'compare with a commit; exit 1 if slower');
  addRequestFlags(command)
    .description('Time a cold first call and many warm ones. With no name, every puzzle.')
    .option('--json', 'print one JSON array')
    .addOption(new Option('--markdown', 'print a Markdown table').conflicts('json'))
    .addOption(timeoutOption('stop a first call after this long (for variants, default: 10)'))
    .option('--variants', 'every implementation side by side')
    .addOption(growth.conflicts(['variants', 'input', 'example']))
    .addOption(against.conflicts(['variants', 'growth']));
  const optionsOf = await addPuzzleFlags(command, invocation);

  command.action(async (names: string[], flags: Flags) => {
    const { context, sandbox } = invocation;
    const named = namedPuzzles(context, names);
    const requests = await requestsFor(invocation, named, flags, optionsOf);

    async function run<T extends Entry | Growth>(
      benchmark: (sandbox: Sandbox, request: Request) => Promise<T[]>,
      printTable: (records: T[], markdown: boolean) => void,
    ): Promise<T[]> {
      const records: T[] = [];
      for (const request of requests) records.push(...(await benchmark(sandbox, request)));
      records.forEach(createFailurePrinter({ named: true }));
      records
        .filter((record): record is T & Entry => 'input' in record)
        .forEach(createRemarkPrinter());
      if (flags.json) printRecords(records);
      else if (records.length > 0) printTable(records, flags.markdown ?? false);
      invocation.exitCode = exitCodeOf(records.map(({ failure }) => failure));
      return records;
    }

    if (flags.growth) {
      if ((await run(measureGrowth, printGrowth)).length > 0 || named.length === 0) return;
      throw usageFailure('--growth needs a solved part, in a puzzle that exports "generate"');
    } else if (flags.against !== undefined) {
      const commit = await exportCommit(context, flags.against);
      const comparisons = await run(
        (...args) => compareWithCommit(...args, commit),
        printComparisons,
      );
      invocation.exitCode ||= Number(comparisons.some(({ verdict }) => verdict === 'slower'));
    } else await run(flags.variants ? measureVariants : measure, printMeasurements);
  });
}
