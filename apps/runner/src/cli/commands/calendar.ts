import type { Command } from 'commander';
import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { type CalendarDay, calendarDay, type Settings } from '../../calendar/days.ts';
import { Readme } from '../../calendar/readme.ts';
import { methodOf, totalOf } from '../../calendar/row.ts';
import { Versions } from '../../calendar/version.ts';
import { usageFailure } from '../../failure.ts';
import { printCalendar } from '../../print/calendar.ts';
import { createTroublePrinter } from '../../print/results.ts';
import { printNote } from '../../print/terminal.ts';
import { exitCodeOfResults } from '../../run/solve.ts';
import { type Context, displayPath, requireWorkspace } from '../../workspace/context.ts';
import { readBytes } from '../../workspace/disk.cjs';
import { namesIn, unlessGone } from '../../workspace/files.ts';
import { listDays } from '../../workspace/packages.ts';
import { saveFile } from '../../workspace/saving.ts';
import { parseYear, SEVERAL_PUZZLES_TIMEOUT_SECONDS, timeoutOption } from '../flags.ts';
import type { Invocation } from '../dispatch.ts';

interface Flags {
  readme?: boolean;
  warm?: boolean;
  force?: boolean;
  timeout: number;
}

export function define(command: Command, invocation: Invocation): void {
  const { context, sandbox } = invocation;
  command
    .description("Show each day's title, its stars, and the time that its input takes.")
    .argument('[year]', 'only this year', parseYear)
    .option('--readme', 'also write each year into the README, with a picture')
    .option('--warm', 'warm times, in place of cold ones')
    .option('--force', 'with --readme, also time the days that have not changed')
    .addOption(timeoutOption().default(SEVERAL_PUZZLES_TIMEOUT_SECONDS))
    .action(async (year: number | undefined, flags: Flags) => {
      requireWorkspace(context, 'calendar');
      const { home } = context;
      const earlier = flags.readme ? openReadme(context) : undefined;
      const figure = flags.warm ? 'warm' : 'cold';
      const settings: Settings = { ...flags, figure, versions: new Versions(home) };
      const days: CalendarDay[] = [];
      for (const puzzle of listDays(home)) {
        if (year !== undefined && puzzle.aoc.year !== year) continue;
        const row = earlier?.rowsOf(puzzle.aoc.year).find(({ day }) => day === puzzle.aoc.day);
        days.push(await calendarDay(sandbox, puzzle, row, settings));
      }
      const results = days.flatMap(({ results }) => results);
      const rows = days.map(({ row }) => row);
      results.forEach(createTroublePrinter());
      printCalendar(days, totalOf(rows), methodOf(rows));
      invocation.exitCode = exitCodeOfResults(results);
      if (!flags.readme) return;

      // The player may have edited it while the days ran.
      const readme = openReadme(context);
      readme.update(rows, year);
      saveReadme(context, readme);
    });
}

/** In any letter case. */
function readmeFile({ home }: Context): string {
  return join(home, namesIn(home).find((name) => /^readme\.md$/i.test(name)) ?? 'README.md');
}

function openReadme(context: Context): Readme {
  const file = readmeFile(context);
  const bytes = unlessGone(() => readBytes(file)) ?? Buffer.of();
  if (isUtf8(bytes)) return new Readme(bytes.toString());
  throw usageFailure(`${displayPath(context, file)} was left as it is; save it as UTF-8 first`);
}

function saveReadme(context: Context, readme: Readme): void {
  const { text, pictures } = readme.write();
  const files = [...pictures].map(([path, svg]) => [join(context.home, path), svg] as const);
  const changed = [...files, [readmeFile(context), text] as const].filter(
    ([file, content]) => unlessGone(() => readBytes(file).toString()) !== content,
  );
  for (const [file, content] of changed) saveFile(file, content);
  const shown = changed.map(([file]) => displayPath(context, file));
  printNote(shown.length > 0 ? `Wrote ${shown.join(', ')}.` : 'The README is up to date.');
}
