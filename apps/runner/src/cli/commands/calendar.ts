import type { Command } from 'commander';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { printCalendar, withCalendar } from '../../print/calendar.ts';
import { createReporter } from '../../print/results.ts';
import { printNote } from '../../print/terminal.ts';
import { type CalendarDay, calendarDay } from '../../run/calendar.ts';
import { exitCodeOfResults } from '../../run/solve.ts';
import { displayPath, requireWorkspace } from '../../workspace/context.ts';
import { listDays } from '../../workspace/packages.ts';
import { saveFile } from '../../workspace/saving.ts';
import { parseYear, timeoutOption } from '../flags.ts';
import type { Invocation } from '../program.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context, sandbox } = invocation;
  command
    .description("Show each day's title, its stars, and the time that its input takes.")
    .argument('[year]', 'only this year', parseYear)
    .option('--readme', 'also write the table into README.md')
    .addOption(timeoutOption().default(60))
    .action(async (year: number | undefined, flags: { readme?: boolean; timeout: number }) => {
      requireWorkspace(context, 'calendar');
      const days: CalendarDay[] = [];
      for (const puzzle of listDays(context.home)) {
        if ((year ?? puzzle.aoc.year) !== puzzle.aoc.year) continue;
        days.push(await calendarDay(sandbox, puzzle, flags.timeout));
      }
      const results = days.flatMap(({ results = [] }) => results);
      results.forEach(createReporter('table').result);
      printCalendar(days);
      invocation.exitCode = exitCodeOfResults(results);
      if (!flags.readme) return;
      const file = join(context.home, 'README.md');
      saveFile(file, withCalendar(existsSync(file) ? readFileSync(file, 'utf8') : '', days, year));
      printNote(`Wrote the table into ${displayPath(context, file)}.`);
    });
}
