import { type Command, InvalidArgumentError, Option } from 'commander';
import { join } from 'node:path';
import { usageFailure } from '../../failure.ts';
import { print } from '../../print/terminal.ts';
import { displayPath, requireWorkspace } from '../../workspace/context.ts';
import {
  type AocDay,
  dateProblem,
  nameOfDate,
  parseDate,
  parseRange,
} from '../../workspace/dates.ts';
import { type NewPackage, planPackage, scaffold } from '../../setup/scaffold.ts';
import type { Invocation } from '../dispatch.ts';

export function define(command: Command, { context }: Invocation): void {
  command
    .description('Add days, from templates/puzzle, each with a folder for its inputs.')
    .argument('<name...>', 'a date such as 2023/8, a range such as 2023/2-8, or any other name')
    .option('--aoc <year/day>', 'the day of Advent of Code, if the name is not its date', parseDay)
    .addOption(new Option('--library', 'add code for days to share instead').conflicts('aoc'))
    .action(async (words: string[], flags: Omit<NewPackage, 'name'>) => {
      requireWorkspace(context, 'new');
      const names = words.flatMap((word) => parseRange(word)?.map(nameOfDate) ?? word);
      if (flags.aoc && names.length > 1) throw usageFailure('--aoc needs one name');
      const wanted = names.map((name) => planPackage({ ...flags, name }));
      // Two words may mean the same package, as 2023/8 and 2023-08 do.
      const plans = [...new Map(wanted.map((plan) => [plan.name, plan])).values()];
      await scaffold(context.home, plans);

      const path = (inner: string): string => displayPath(context, join(context.home, inner));
      for (const { name } of plans) print(`Created ${path(`packages/${name}`)}.`);
      const { name, aoc, library } = plans[0]!;
      if (library) return print(`Any day can now import from '@p/${name}'.`);
      if (aoc) return print(`Next: pnpm start ${name}, for its text, examples and input.`);
      print(`  1. Paste the example into ${path(`inputs/${name}/example.txt`)}`);
      print(`  2. pnpm day ${name} --record --part 1 --expect <its answer>`);
      print(`  3. pnpm day ${name} --watch, and edit ${path(`packages/${name}/src/index.ts`)}`);
    });
}

function parseDay(text: string): AocDay {
  const date = parseDate(text);
  if (!date) throw new InvalidArgumentError('(expected a year and a day, as in 2023/1)');
  const problem = dateProblem(date);
  if (problem) throw new InvalidArgumentError(`(${problem})`);
  return date;
}
