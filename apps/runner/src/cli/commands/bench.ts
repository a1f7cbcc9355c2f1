import { type Command, Option } from 'commander';
import { compareWithCommit } from '../../bench/against.ts';
import { type Growth, measureGrowth } from '../../bench/growth.ts';
import { type Measurement, measure, measureVariants } from '../../bench/measure.ts';
import { exitCodeOf, usageFailure } from '../../failure.ts';
import {
  type BenchLayout,
  type BenchPrinter,
  measurementsPrinter,
  variantsPrinter,
} from '../../print/bench.ts';
import { comparisonsPrinter } from '../../print/comparisons.ts';
import { createFailurePrinter, printRecords } from '../../print/failures.ts';
import { growthPrinter } from '../../print/growth.ts';
import { createRemarkPrinter } from '../../print/results.ts';
import type { Request } from '../../sandbox/protocol.ts';
import { costIn, type Figure, rankingMs } from '../../total.ts';
import { exportCommit } from '../../tools/git.ts';
import { namedPuzzles } from '../../workspace/packages.ts';
import { addRequestFlags, type RequestFlags, timeoutOption } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';
import { addPuzzleFlags } from '../puzzle-flags.ts';
import { puzzlesToRun, requestsFor } from '../requests.ts';

interface Flags extends RequestFlags {
  json?: boolean;
  markdown?: boolean;
  warm?: boolean;
  variants?: boolean;
  growth?: boolean;
  against?: string;
}

const JSON_PRINTER = { add() {}, end: printRecords };

export async function define(command: Command, invocation: Invocation): Promise<void> {
  const variants = new Option('--variants', 'every implementation side by side');
  const growth = new Option('--growth', 'generated inputs of doubling size');
  const against = new Option('--against <git-ref>', 'compare with a commit; exit 1 if slower');
  addRequestFlags(command)
    .description('Time each part cold and warm. With no name, every puzzle.')
    .option('--warm', 'shares, ratios of variants and --slowest go by the warm times')
    .option('--json', 'print one JSON array')
    .addOption(new Option('--markdown', 'print a Markdown table').conflicts('json'))
    .addOption(
      timeoutOption(
        'stop a call after this long (default: 60 for several puzzles, 10 for --variants)',
      ),
    )
    .addOption(variants.conflicts('variant'))
    .addOption(growth.conflicts(['variants', 'input', 'example', 'slowest']))
    .addOption(against.conflicts(['variants', 'growth']));
  const optionsOf = await addPuzzleFlags(command, invocation);

  command.action(async (names: string[], flags: Flags) => {
    const { context, sandbox } = invocation;
    const named = namedPuzzles(context, names);
    const puzzles = puzzlesToRun(context, named, flags);
    const figure: Figure = flags.warm ? 'warm' : 'cold';
    const layout = { ...flags, figure, names: puzzles.map(({ name }) => name) };

    async function run<T extends Measurement | Growth>(
      benchmark: (request: Request) => Promise<T[]>,
      printer: BenchPrinter<T>,
    ): Promise<T[]> {
      const requests = requestsFor(invocation, puzzles, flags, optionsOf);
      const records = await runEach(
        requests,
        benchmark,
        flags.json ? JSON_PRINTER : printer,
        layout,
      );
      invocation.exitCode = exitCodeOf(records.map(({ failure }) => failure));
      return records;
    }

    if (flags.growth) {
      const growths = await run(
        (request) => measureGrowth(sandbox, request),
        growthPrinter(layout),
      );
      if (growths.length === 0 && named.length > 0) {
        throw usageFailure('--growth needs a solved part, in a puzzle that exports "generate"');
      }
    } else if (flags.against !== undefined) {
      const commit = await exportCommit(context, flags.against);
      const { unpackLibraries } = await import('../../setup/tarballs.ts');
      unpackLibraries(commit.home);
      const comparisons = await run(
        async (request) => [await compareWithCommit(sandbox, request, commit)],
        comparisonsPrinter(layout, commit.ref),
      );
      const isSlower = comparisons.some(({ verdict }) => verdict === 'slower');
      if (isSlower && invocation.exitCode === 0) invocation.exitCode = 1;
    } else if (flags.variants) {
      const { timeout } = flags;
      await run((request) => measureVariants(sandbox, request, timeout), variantsPrinter(layout));
    } else {
      await run(async (request) => [await measure(sandbox, request)], measurementsPrinter(layout));
    }
  });
}

/** Each request's records are printed when they are ready or, to be sorted, at the end. */
async function runEach<T extends Measurement | Growth>(
  requests: AsyncIterable<Request>,
  benchmark: (request: Request) => Promise<T[]>,
  printer: BenchPrinter<T>,
  { slowest, figure }: BenchLayout,
): Promise<T[]> {
  const printFailure = createFailurePrinter({ named: true });
  const printRemarks = createRemarkPrinter();
  const groups: T[][] = [];
  for await (const request of requests) {
    const records = await benchmark(request);
    if (records.length === 0) continue;
    groups.push(records);
    if (!slowest) printer.add(records);
    for (const record of records) {
      printFailure(record);
      if ('input' in record) printRemarks(record);
    }
  }
  if (slowest) {
    const slowestFirst = (a: T, b: T): number => sortingMs(b, figure) - sortingMs(a, figure);
    // A part ranks by its default implementation, and its variants among themselves.
    groups.sort(([a], [b]) => slowestFirst(a!, b!));
    for (const records of groups) printer.add(records.sort(slowestFirst));
  }
  printer.end(groups.flat());
  return groups.flat();
}

function sortingMs(record: Measurement | Growth, figure: Figure): number {
  if (!('coldMs' in record)) return 0;
  return rankingMs({ status: record.status, ms: null, ...costIn(record, figure) });
}
