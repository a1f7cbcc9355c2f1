import type { Command } from 'commander';
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { usageFailure } from '../../failure.ts';
import { printCalendar } from '../../print/calendar.ts';
import { withCalendar } from '../../print/readme.ts';
import { createTroublePrinter } from '../../print/results.ts';
import { printNote } from '../../print/terminal.ts';
import { type CalendarDay, calendarDay } from '../../run/calendar.ts';
import { exitCodeOfResults } from '../../run/solve.ts';
import { type Context, displayPath, requireWorkspace } from '../../workspace/context.ts';
import { listDays } from '../../workspace/packages.ts';
import { saveFile } from '../../workspace/saving.ts';
import { parseYear, SEVERAL_PUZZLES_TIMEOUT_SECONDS, timeoutOption } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';

export function define(command: Command, invocation: Invocation): void {
  const { context, sandbox } = invocation;
  command
    .description("Show each day's title, its stars, and the time that its input takes.")
    .argument('[year]', 'only this year', parseYear)
    .option('--readme', 'also write each year into README.md, with a picture')
    .addOption(timeoutOption().default(SEVERAL_PUZZLES_TIMEOUT_SECONDS))
    .action(async (year: number | undefined, flags: { readme?: boolean; timeout: number }) => {
      requireWorkspace(context, 'calendar');
      const days: CalendarDay[] = [];
      for (const puzzle of listDays(context.home)) {
        if (year !== undefined && puzzle.aoc.year !== year) continue;
        days.push(await calendarDay(sandbox, puzzle, flags.timeout));
      }
      const results = days.flatMap(({ results = [] }) => results);
      results.forEach(createTroublePrinter());
      printCalendar(days);
      invocation.exitCode = exitCodeOfResults(results);
      if (flags.readme) writeReadme(context, days, year);
    });
}

function writeReadme(context: Context, days: CalendarDay[], onlyYear: number | undefined): void {
  const file = join(context.home, 'README.md');
  const readme = existsSync(file) ? readFileSync(file) : Buffer.of();
  if (!isUtf8(readme)) throw usageFailure('README.md was left as it is; save it as UTF-8 first');
  const { text, pictures } = withCalendar(readme.toString(), days, onlyYear);
  for (const [path, svg] of pictures) saveFile(join(context.home, path), svg);
  saveFile(file, text);
  const paths = ['README.md', ...pictures.keys()];
  const shown = paths.map((path) => displayPath(context, join(context.home, path)));
  printNote(`Wrote ${shown.join(', ')}.`);
}
