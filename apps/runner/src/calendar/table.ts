// A year's table in Markdown, and the caption below it. A player may add rows and columns, and words to a cell.
import { escapeControls } from '@p/io';
import { markdownTable } from 'markdown-table';
import { usageFailure } from '../failure.ts';
import { asMarkdown, fromMarkdown } from '../text.ts';
import {
  dateOf,
  FAILURES,
  methodOf,
  msOf,
  type Row,
  type TimeCells,
  type Timing,
  totalOf,
} from './row.ts';

/** The cells of each line, with the header first, and without the rule below that. */
export type Table = string[][];

const HEADER = ['Day', 'Puzzle', 'Stars', 'Part 1', 'Part 2', 'Time'];
/** Before version 0.4, a table had only the time of the whole day. */
const SHORT_HEADER = ['Day', 'Puzzle', 'Stars', 'Time'];
const TOTAL = '**Total**';
const TIME = String.raw`\d[\d.]* [nµm]?s\b`;
const COST = String.raw`(† )?${TIME}( \(${TIME} shared\))?( \+ ${TIME} loading)?`;
const TIME_CELL = new RegExp(`${COST}|^(${FAILURES.join('|')}|no input)\\b`);
/** `2023/8`, by itself or as the text of a link. */
const DATE = /^\[?(\d{4})\/(\d+)(\]\([^()]*\))?/;
const LINK_TO_SOLUTION = /\[((?:\\.|[^\\[\]])*)\]\((packages\/[^()]*)\)/;
/** For each column, the piece of a cell that the tool has written. */
const GENERATED = [DATE, LINK_TO_SOLUTION, /★+/, TIME_CELL, TIME_CELL, TIME_CELL];
const NOTHING = /^/;
const GENERATED_IN_TOTAL = [
  /^\*\*Total\*\*/,
  /without \d+ days? that failed/,
  /\d+/,
  NOTHING,
  NOTHING,
  new RegExp(String.raw`\*\*${TIME}\*\*`),
];
/** A cell's text, up to the next `|` that has no backslash before it, or else to the end. */
const CELL = /((?:\\.|[^\\|])*)\||(.+)$/g;
/** The comment has the timing of each day, by its date. */
const TIMINGS = /<!-- timed (\{.*\}) -->/;

/** Undefined for a table that the tool has not written: it has other columns, or links to no solution. */
export function readTable(lines: string[]): Table | undefined {
  const [header = [], , ...body] = lines.map(cellsIn);
  const beginsWith = (titles: string[]): boolean =>
    titles.every((title, at) => header[at] === title);
  if (!body.some((cells) => readRow(cells)?.entry)) return undefined;
  if (beginsWith(HEADER)) return [header, ...body];
  if (!beginsWith(SHORT_HEADER)) {
    const linksToSite = body.some(([date = '']) => DATE.exec(date)?.[3]);
    if (!linksToSite) return undefined;
    throw usageFailure(
      `the README was left as it is: a year's table has to begin with the columns ${HEADER.join(', ')}`,
    );
  }
  const widened = body.map((cells) => cells.toSpliced(3, 0, '', ''));
  return [[...HEADER, ...header.slice(SHORT_HEADER.length)], ...widened];
}

function cellsIn(line: string): string[] {
  const matches = line.trim().slice('|'.length).matchAll(CELL);
  return Array.from(matches, ([, closed, last]) => (closed ?? last!).trim());
}

/** Undefined for the header, the total, and a line of the player's that is no day. */
export function readRow(cells: string[]): Row | undefined {
  const [date, link, stars, ...times] = GENERATED.map((piece, at) => piece.exec(cells[at] ?? ''));
  if (!date) return undefined;
  return {
    year: Number(date[1]),
    day: Number(date[2]),
    title: fromMarkdown(link?.[1] ?? cells[1] ?? ''),
    entry: link?.[2] ?? '',
    stars: stars?.[0] ?? '',
    times: times.map((time) => time?.[0] ?? '') as TimeCells,
  };
}

/** Whether the tool has written all that is in a day's line. */
export function isAllGenerated(cells: string[]): boolean {
  const rest = rewritten(
    cells,
    GENERATED,
    GENERATED.map(() => ''),
  );
  return LINK_TO_SOLUTION.test(cells[1] ?? '') && rest.join('') === '';
}

/** With each of `texts` in place of what the tool has written in that cell. The player's words stay. */
function rewritten(cells: string[], pieces: RegExp[], texts: string[]): string[] {
  const own = texts.map((text, at) => {
    const [cell, piece] = [cells[at] ?? '', pieces[at]!];
    return (piece.test(cell) ? cell.replace(piece, () => text) : `${text} ${cell}`).trim();
  });
  return [...own, ...cells.slice(texts.length)];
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
      lines[at] = rewritten(lines[at]!, GENERATED, cellsOf(row));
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
  const isTotal = ([label = '']: string[]): boolean => label.startsWith(TOTAL);
  const total = [TOTAL, caveat, String(stars), '', '', time && `**${time}**`];
  const lines = table.filter((cells) => !isTotal(cells));
  lines.push(rewritten(table.find(isTotal) ?? [], GENERATED_IN_TOTAL, total));
  return markdownTable(lines, { align: [...'lllrrr'] }).split('\n');
}

/** The timings by date, and the rest of the line. Undefined for a line that is no caption. */
export function readCaption(
  line: string,
): { timings: Record<string, Timing>; shown: string } | undefined {
  const [comment, json] = TIMINGS.exec(line) ?? [];
  if (json === undefined) return undefined;
  try {
    return {
      timings: JSON.parse(json) as Record<string, Timing>,
      shown: line.replace(comment!, ''),
    };
  } catch {
    // The player has edited it, so it is theirs.
    return undefined;
  }
}

/** What a reader sees of the caption. */
export function shownCaption(rows: Row[]): string {
  return `<sub>${asMarkdown(escapeControls(methodOf(rows)))}</sub>`;
}

/** A year with no times still has the comment, for the days that have failed. */
export function writeCaption(rows: Row[]): string | undefined {
  if (!rows.some((row) => row.timing ?? msOf(row))) return undefined;
  const timings = Object.fromEntries(rows.map((row) => [dateOf(row), row.timing]));
  // A `>` could end the comment.
  const json = JSON.stringify(timings).replaceAll('>', '\\u003e');
  return `${shownCaption(rows)}<!-- timed ${json} -->`;
}
