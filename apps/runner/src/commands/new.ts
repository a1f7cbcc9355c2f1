import { quote } from '@p/io';
import { InvalidArgumentError } from 'commander';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { newCommand } from '../arguments.ts';
import { type Context, displayPath, requireWorkspace } from '../context.ts';
import { usageFailure } from '../failure.ts';
import { type AocDay, parseAocDay } from '../packages.ts';
import { print } from '../print/terminal.ts';
import { scaffold } from '../scaffold.ts';
import { calendarProblem } from '../site/calendar.ts';

const NAME = /^[a-z0-9][a-z0-9_-]{0,35}$/;
/** The workspace's other packages, folders that tools pass over, and Windows's device names. */
const RESERVED =
  /^(io|puzzle|runner|template|e2e|benchmarks|scripts|source|node_modules|dist|con|prn|aux|nul|(com|lpt)\d)$/;

export function run(context: Context, argv: string[]): number {
  const command = newCommand('new', 'Add a puzzle package and a folder for its inputs.')
    .argument('<name>', 'such as 2024-01 or day01')
    .option('--aoc <year/day>', 'the Advent of Code day, for download and submit', parseDay)
    .parse(argv, { from: 'user' });
  const name = command.args[0]!;
  const { aoc } = command.opts<{ aoc?: AocDay }>();
  requireWorkspace(context, 'new');
  if (!NAME.test(name)) {
    throw usageFailure(
      `${quote(name)} is no name for a puzzle: use up to 36 lower-case letters, digits, "-" and "_"`,
    );
  }
  if (RESERVED.test(name)) throw usageFailure(`the name ${quote(name)} is reserved`);
  if (readdirSync(join(context.home, 'packages')).some((taken) => taken.toLowerCase() === name)) {
    throw usageFailure(`packages/${name} exists already, and was left as it is`);
  }
  scaffold(context.home, name, aoc);

  const path = (inner: string): string => displayPath(context, join(context.home, inner));
  const steps = [
    `Paste the example into ${path(`inputs/${name}/example.txt`)}`,
    `pnpm day ${name} --record --part 1 --expect <its answer>`,
    ...(aoc ? [`pnpm download ${name}`] : []),
    `pnpm day ${name} --watch, and edit ${path(`packages/${name}/src/index.ts`)}`,
  ];
  print(`Created ${path(`packages/${name}`)}. Next:`);
  steps.forEach((step, index) => print(`  ${index + 1}. ${step}`));
  return 0;
}

function parseDay(text: string): AocDay {
  const date = parseAocDay(text);
  const problem = date ? calendarProblem(date) : 'expected a year and a day, as in 2023/1';
  if (problem) throw new InvalidArgumentError(`(${problem})`);
  return date!;
}
