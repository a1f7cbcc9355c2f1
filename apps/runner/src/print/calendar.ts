import { escapeControls } from '@p/io';
import { AOC_PARTS } from '@p/puzzle';
import { hasFailed } from '../failure.ts';
import type { CalendarDay } from '../run/calendar.ts';
import type { PartResult } from '../run/solve.ts';
import { sum } from '../total.ts';
import { formatCost, formatTime, withoutFailed } from '../units.ts';
import { formatTable } from './table.ts';
import { colours, print } from './terminal.ts';

export function printCalendar(days: CalendarDay[]): void {
  const rows = days.map((day) => [
    `${day.year}/${day.day}`,
    escapeControls(day.title),
    colours.yellow(starsOf(day) ?? ''),
    ...(timesOf(day) ?? ['', '', colours.dim('no input')]),
  ]);
  const stars = sum(days.map(({ stars = 0 }) => stars));
  const ms = sum(days.map(({ ms = 0 }) => ms));
  const failed = days.filter(({ results }) => results?.some(hasFailed));
  const caveat = withoutFailed(failed.length, 'day');
  const total = ['total', colours.red(caveat), String(stars), '', '', ms > 0 ? formatTime(ms) : ''];
  const header = ['day', 'title', 'stars', 'part 1', 'part 2', 'time'];
  print(formatTable([header, ...rows, total], 'lllrrr'));
}

export function starsOf({ stars }: CalendarDay): string | undefined {
  return stars === undefined ? undefined : '★'.repeat(stars);
}

/** The cells for each part, and for the day. Undefined where there was no input to run. */
export function timesOf({ results, ms }: CalendarDay): string[] | undefined {
  if (!results) return undefined;
  const parts = AOC_PARTS.map((part) => partCell(results.find((result) => result.part === part)));
  const problem = results.find(hasFailed)?.status ?? '';
  return [...parts, ms === undefined ? problem : formatTime(ms)];
}

function partCell(result: PartResult | undefined): string {
  if (result && hasFailed(result)) return result.status;
  if (result?.status === 'skipped') return 'no input';
  if (!result || result.ms === null || result.status === 'unsolved') return '';
  return formatCost({ ...result, ms: result.ms });
}
