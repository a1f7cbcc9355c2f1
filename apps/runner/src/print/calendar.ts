import { escapeControls } from '@p/io';
import { markdownTable } from 'markdown-table';
import { usageFailure } from '../failure.ts';
import type { CalendarDay } from '../run/calendar.ts';
import { asMarkdown } from '../text.ts';
import { formatTime } from '../units.ts';
import { formatTable } from './table.ts';
import { colours, print } from './terminal.ts';

const [START, END] = ['<!-- calendar -->', '<!-- /calendar -->'];
const ROW = /^\| *(\d{4})\/(\d+) *\|(.*)\|([^|]*)\|([^|]*)\|$/;

export function printCalendar(days: CalendarDay[]): void {
  const rows = days.map((day) => [
    dateOf(day),
    escapeControls(day.title),
    colours.yellow(starsOf(day) ?? ''),
    timeOf(day) ?? colours.dim('no input'),
  ]);
  const stars = days.reduce((sum, { stars = 0 }) => sum + stars, 0);
  const ms = days.reduce((sum, { ms = 0 }) => sum + ms, 0);
  const total = ['total', '', String(stars), ms > 0 ? formatTime(ms) : ''];
  print(formatTable([['day', 'title', 'stars', 'time'], ...rows, total], 'lllr'));
}

/**
 * The README with the days' table between its markers, which are added if it has neither. A cell that
 * cannot be known here stays as it is, and so does every row outside `year`.
 */
export function withCalendar(readme: string, days: CalendarDay[], year?: number): string {
  // Each line keeps its own end, since a file may mix both kinds.
  const lines = readme.match(/[^\n]*\n|[^\n]+/g) ?? ([] as string[]);
  const find = (marker: string): number => lines.findIndex((line) => line.trim() === marker);
  const lineEnd = (lines[find(START)] ?? lines[0])?.endsWith('\r\n') ? '\r\n' : '\n';
  if (find(START) < 0 && find(END) < 0) {
    const gap = readme === '' || readme.endsWith('\n') ? [] : ['', ''];
    lines.push(...[...gap, START, END].map((line) => line + lineEnd));
  }
  const [start, end] = [find(START), find(END)];
  if (start < 0 || end < start) {
    throw usageFailure(`README.md needs the line ${START} and, after it, the line ${END}`);
  }

  const earlier = lines.slice(start, end).flatMap((line) => {
    const [, year, day, ...cells] = ROW.exec(line.trim()) ?? [];
    return year ? [[`${year}/${day}`, ...cells.map((cell) => cell.trim())]] : [];
  });
  const rows = days.map((day) => {
    const [, , stars = '', time = ''] = earlier.find(([date]) => date === dateOf(day)) ?? [];
    const link = `[${asMarkdown(escapeControls(day.title))}](${day.entry})`;
    return [dateOf(day), link, starsOf(day) ?? stars, timeOf(day) ?? time];
  });
  const others = earlier.filter(([date]) => year !== undefined && !date!.startsWith(`${year}/`));
  const { compare } = new Intl.Collator('en', { numeric: true });
  const sorted = [...others, ...rows].sort(([a], [b]) => compare(a!, b!));
  const table = markdownTable([['Day', 'Puzzle', 'Stars', 'Time'], ...sorted], {
    align: [...'lllr'],
  });
  const block = ['', ...table.split('\n'), ''].map((line) => line + lineEnd);
  return lines.toSpliced(start + 1, end - start - 1, ...block).join('');
}

function dateOf({ year, day }: CalendarDay): string {
  return `${year}/${day}`;
}

function starsOf({ stars }: CalendarDay): string | undefined {
  return stars === undefined ? undefined : '★'.repeat(stars);
}

function timeOf({ results, ms }: CalendarDay): string | undefined {
  const problem = results?.find(({ status, failure }) => failure || status === 'wrong')?.status;
  return results && (ms === undefined ? (problem ?? '') : formatTime(ms));
}
