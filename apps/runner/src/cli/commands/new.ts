import { quote } from '@p/io';
import { type Command, InvalidArgumentError } from 'commander';
import { join } from 'node:path';
import { usageFailure } from '../../failure.ts';
import { print } from '../../print/terminal.ts';
import { type Context, displayPath, requireWorkspace } from '../../workspace/context.ts';
import { type AocDay, dateProblem, parseDate } from '../../workspace/dates.ts';
import { scaffold } from '../../workspace/scaffold.ts';
import type { Invocation } from '../program.ts';

const NAME = /^[a-z0-9][a-z0-9_-]{0,35}$/;
/** The workspace's other packages, folders that tools pass over, and Windows's device names. */
const RESERVED =
  /^(io|puzzle|runner|template|e2e|benchmarks|scripts|source|node_modules|dist|con|prn|aux|nul|(com|lpt)\d)$/;

export function define(command: Command, { context }: Invocation): void {
  command
    .description('Add a puzzle package and a folder for its inputs.')
    .argument('<name>', 'such as 2024-01 or day01')
    .option('--aoc <year/day>', 'the Advent of Code day, for download and submit', parseDay)
    .action((name: string, { aoc }: { aoc?: AocDay }) => create(context, name, aoc));
}

async function create(context: Context, name: string, aoc?: AocDay): Promise<void> {
  requireWorkspace(context, 'new');
  if (!NAME.test(name)) {
    throw usageFailure(
      `${quote(name)} is no name for a puzzle: use up to 36 lower-case letters, digits, "-" and "_"`,
    );
  }
  if (RESERVED.test(name)) throw usageFailure(`the name ${quote(name)} is reserved`);
  await scaffold(context.home, name, aoc);

  const path = (inner: string): string => displayPath(context, join(context.home, inner));
  const steps = [
    `Paste the example into ${path(`inputs/${name}/example.txt`)}`,
    `pnpm day ${name} --record --part 1 --expect <its answer>`,
    ...(aoc ? [`pnpm download ${name}`] : []),
    `pnpm day ${name} --watch, and edit ${path(`packages/${name}/src/index.ts`)}`,
  ];
  print(`Created ${path(`packages/${name}`)}. Next:`);
  steps.forEach((step, index) => print(`  ${index + 1}. ${step}`));
}

function parseDay(text: string): AocDay {
  const date = parseDate(text);
  const problem = date ? dateProblem(date) : 'expected a year and a day, as in 2023/1';
  if (problem) throw new InvalidArgumentError(`(${problem})`);
  return date!;
}
