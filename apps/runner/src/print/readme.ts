// The calendar in a README: a section for each year, with a picture and a table. The table is also the
// only record of a day whose input is not here, so the totals and the pictures are made from its cells.
import { escapeControls } from '@p/io';
import { markdownTable } from 'markdown-table';
import { usageFailure } from '../failure.ts';
import type { CalendarDay } from '../run/calendar.ts';
import { asMarkdown, fromMarkdown } from '../text.ts';
import { sum } from '../total.ts';
import { formatTime, parseTime, withoutFailed } from '../units.ts';
import { starsOf, timesOf } from './calendar.ts';
import { type Bar, drawYear } from './year-picture.ts';

/** The cells of a day, as Markdown. */
interface Row {
  year: number;
  day: number;
  link: string;
  stars: string;
  /** Part 1, part 2 and the whole day. */
  times: string[];
}

export interface Readme {
  text: string;
  /** SVG documents, by their paths from the README. */
  pictures: Map<string, string>;
}

const START = '<!-- calendar -->';
const END = '<!-- /calendar -->';
const HEADER = ['Day', 'Puzzle', 'Stars', 'Part 1', 'Part 2', 'Time'];
/** A day's row, as in `| 2023/8 | … |`. Captures the year, the day and the other cells. */
const ROW = /^\| *(\d{4})\/(\d+) *\|(.*)$/;
/** A cell's text, up to the next `|` that has no backslash before it. */
const CELL = /((?:\\.|[^\\|])*)\|/g;

/**
 * The README with the calendar between its markers, which are added if it has neither. A cell that
 * cannot be known here stays as it is, and so does every row outside `onlyYear`.
 */
export function withCalendar(readme: string, days: CalendarDay[], onlyYear?: number): Readme {
  // Each line keeps its own end, since a file may mix both kinds.
  const lines: string[] = readme.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const find = (marker: string): number => lines.findIndex((line) => line.trim() === marker);
  const lineEnd = (lines[find(START)] ?? lines[0])?.endsWith('\r\n') ? '\r\n' : '\n';
  if (find(START) < 0 && find(END) < 0) {
    const gap = readme === '' || readme.endsWith('\n') ? [] : ['', ''];
    lines.push(...[...gap, START, END].map((line) => line + lineEnd));
  }
  const start = find(START);
  const end = find(END);
  if (start < 0 || end < start) {
    throw usageFailure(`README.md needs the line ${START} and, after it, the line ${END}`);
  }

  const earlier = lines.slice(start, end).flatMap((line) => readRow(line.trim()) ?? []);
  const others = earlier.filter(({ year }) => onlyYear !== undefined && year !== onlyYear);
  const rows = [...others, ...days.map((day) => rowOf(day, earlier))];
  rows.sort((a, b) => a.year - b.year || a.day - b.day);

  const pictures = new Map<string, string>();
  const block = [''];
  for (const year of new Set(rows.map((row) => row.year))) {
    const own = rows.filter((row) => row.year === year);
    const bars = own.flatMap((row) => barOf(row) ?? []);
    block.push(`## ${year}`, '');
    if (bars.length > 0) {
      const path = `docs/calendar-${year}.svg`;
      pictures.set(path, drawYear(year, bars, caveatOn(own)));
      block.push(`![Where the time goes in ${year}](${path})`, '');
    }
    block.push(...tableOf(own, bars).split('\n'), '');
  }
  lines.splice(start + 1, end - start - 1, ...block.map((line) => line + lineEnd));
  return { text: lines.join(''), pictures };
}

function readRow(line: string): Row | undefined {
  const [, year, day, rest] = ROW.exec(line) ?? [];
  if (rest === undefined) return undefined;
  const cells = Array.from(rest.matchAll(CELL), (match) => match[1]!.trim());
  const [link = '', stars = '', ...times] = cells;
  // Before version 0.4, a table had only the time of the whole day.
  while (times.length < 3) times.unshift('');
  return { year: Number(year), day: Number(day), link, stars, times };
}

function rowOf(calendarDay: CalendarDay, earlier: Row[]): Row {
  const { year, day, title, entry } = calendarDay;
  const before = earlier.find((row) => row.year === year && row.day === day);
  const lacksInput = calendarDay.results?.some(({ status }) => status === 'skipped');
  const measured = lacksInput && before?.times.at(-1) ? undefined : timesOf(calendarDay);
  return {
    year,
    day,
    link: `[${asMarkdown(escapeControls(title))}](${entry})`,
    stars: starsOf(calendarDay) ?? before?.stars ?? '',
    times: measured ?? before?.times ?? ['', '', ''],
  };
}

function barOf({ day, link, times }: Row): Bar | undefined {
  const ms = parseTime(times.at(-1)!);
  const title = fromMarkdown(/^\[(.*)\]\(.*\)$/.exec(link)?.[1] ?? link);
  return ms === undefined ? undefined : { day, title, ms };
}

/** A day whose cell names a failure has no time, which would make the year look quicker than it is. */
function caveatOn(rows: Row[]): string {
  const cells = rows.map(({ times }) => times.at(-1)!);
  const failed = cells.filter((cell) => cell !== '' && parseTime(cell) === undefined);
  return withoutFailed(failed.length, 'day');
}

function tableOf(rows: Row[], bars: Bar[]): string {
  const cells = rows.map(({ year, day, link, stars, times }) => [
    `${year}/${day}`,
    link,
    stars,
    ...times,
  ]);
  const stars = sum(rows.map((row) => row.stars.split('★').length - 1));
  const time = bars.length > 0 ? formatTime(sum(bars.map(({ ms }) => ms))) : '';
  const total = ['**Total**', caveatOn(rows), String(stars), '', '', time && `**${time}**`];
  return markdownTable([HEADER, ...cells, total], { align: [...'lllrrr'] });
}
