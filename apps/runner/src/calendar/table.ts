// A year's table in Markdown, and the caption below it. A player may add columns and rows of their own.
import { escapeControls } from '@p/io';
import { markdownTable } from 'markdown-table';
import { asMarkdown, fromMarkdown } from '../text.ts';
import { dateOf, methodOf, type Row, type TimeCells, type Timing, totalOf } from './row.ts';

/** The cells of each line, with the header first, and without the rule below that. */
export type Table = string[][];

const HEADER = ['Day', 'Puzzle', 'Stars', 'Part 1', 'Part 2', 'Time'];
/** Before version 0.4, a table had only the time of the whole day. */
const SHORT_HEADER = ['Day', 'Puzzle', 'Stars', 'Time'];
const TOTAL = '**Total**';
/** `2023/8`, by itself or as the text of a link. */
const DATE = /^\[?(\d{4})\/(\d+)(\]\(.*\))?$/;
const LINK_TO_SOLUTION = /^\[(.*)\]\((packages\/[^()]*)\)$/;
/** A cell's text, up to the next `|` that has no backslash before it, or else to the end. */
const CELL = /((?:\\.|[^\\|])*)\||(.+)$/g;
/** The comment has the timing of each day, by its date. */
const CAPTION = /^<sub>.*<\/sub><!-- timed (\{.*\}) -->$/;

/** Undefined for a table that is not a calendar. */
export function readTable(lines: string[]): Table | undefined {
  const [header = [], , ...body] = lines.map(cellsIn);
  const beginsWith = (titles: string[]): boolean =>
    titles.every((title, at) => header[at] === title);
  if (beginsWith(HEADER)) return [header, ...body];
  if (!beginsWith(SHORT_HEADER)) return undefined;
  const widened = body.map((cells) => cells.toSpliced(3, 0, '', ''));
  return [[...HEADER, ...header.slice(SHORT_HEADER.length)], ...widened];
}

function cellsIn(line: string): string[] {
  const matches = line.trim().slice('|'.length).matchAll(CELL);
  return Array.from(matches, ([, closed, last]) => (closed ?? last!).trim());
}

/** Undefined for the header, the total, and a line of the player's that is no day. */
export function readRow(cells: string[]): Row | undefined {
  const [date = '', link = '', stars = '', part1 = '', part2 = '', time = ''] = cells;
  const [, year, day] = DATE.exec(date) ?? [];
  if (!year) return undefined;
  const [, title = link, entry = ''] = LINK_TO_SOLUTION.exec(link) ?? [];
  const times: TimeCells = [part1, part2, time];
  return { year: Number(year), day: Number(day), title: fromMarkdown(title), entry, stars, times };
}

/** Whether the tool has written all that is in a day's line. */
export function isAllGenerated(cells: string[]): boolean {
  return LINK_TO_SOLUTION.test(cells[1] ?? '') && cells.slice(HEADER.length).join('') === '';
}

export function emptyTable(): Table {
  return [HEADER];
}

/** With these days in place of their lines, or among the others by date. */
export function withRows([header, ...body]: Table, rows: Row[]): Table {
  const lines = [...body];
  for (const row of rows) {
    const isSame = (other?: Row): boolean => other !== undefined && dateOf(other) === dateOf(row);
    const at = lines.map(readRow).findIndex(isSame);
    if (at >= 0) {
      lines[at] = [...cellsOf(row), ...lines[at]!.slice(HEADER.length)];
      continue;
    }
    const lastBefore = lines.map(readRow).findLastIndex((other) => other && other.day < row.day);
    lines.splice(lastBefore + 1, 0, cellsOf(row));
  }
  return [header!, ...lines];
}

function cellsOf(row: Row): string[] {
  const { year, day, title, entry, stars, times } = row;
  return [
    `[${dateOf(row)}](https://adventofcode.com/${year}/day/${day})`,
    `[${asMarkdown(escapeControls(title))}](${entry})`,
    stars,
    ...times,
  ];
}

/** It ends with the total. */
export function writeTable(table: Table): string[] {
  const { stars, time, caveat } = totalOf(table.flatMap((cells) => readRow(cells) ?? []));
  const playersCells = table.find(([label]) => label === TOTAL)?.slice(HEADER.length) ?? [];
  const total = [TOTAL, caveat, String(stars), '', '', time && `**${time}**`, ...playersCells];
  const lines = [...table.filter(([label]) => label !== TOTAL), total];
  return markdownTable(lines, { align: [...'lllrrr'] }).split('\n');
}

/** The timings by date. Undefined for a line that is no caption. */
export function readCaption(line: string): Record<string, Timing> | undefined {
  const [, json] = CAPTION.exec(line.trim()) ?? [];
  try {
    return json === undefined ? undefined : (JSON.parse(json) as Record<string, Timing>);
  } catch {
    // The player has edited it, so it is theirs.
    return undefined;
  }
}

/** Undefined if there are no times. */
export function writeCaption(rows: Row[]): string | undefined {
  const method = methodOf(rows);
  if (method === '') return undefined;
  const timings = Object.fromEntries(rows.map((row) => [dateOf(row), row.timing]));
  // A `>` could end the comment.
  const json = JSON.stringify(timings).replaceAll('>', '\\u003e');
  return `<sub>${asMarkdown(escapeControls(method))}</sub><!-- timed ${json} -->`;
}
