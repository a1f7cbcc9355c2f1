import { nonBlankLines } from '@p/io';
import { OptionError, resolveOptions } from '@p/puzzle';
import { arrangements, forcedCells } from './arrangements.ts';
import { countRow } from './count.ts';
import { options, type SpringsOptions } from './options.ts';
import { forEachRow, type Row } from './parse.ts';

/** A column stops growing here, so that one long row does not pad all the others. */
const WIDEST_COLUMN = 40;
const TERMINAL_WIDTH = 80;
const MAX_LISTED_CHARACTERS = 50_000_000;

export const views = { rows, arrangements: firstArrangements };

/** A table of each line, its count in both parts, and the cells that all arrangements share. */
function rows(input: string, given?: SpringsOptions): string {
  const { unfold } = resolveOptions(options, given);
  const table = [['line', 'row', 'part 1', 'part 2', 'forced']];
  const totals = [0n, 0n];
  forEachLine(input, unfold, (row, number, text) => {
    const counts = [1, unfold].map((copies) => BigInt(countRow(row, copies)));
    counts.forEach((count, part) => (totals[part]! += count));
    table.push([String(number), text, ...counts.map(String), forcedCells(row) ?? 'none']);
  });
  table.push(['', 'total', ...totals.map(String), '']);

  const widthOf = (column: number): number =>
    table.reduce((width, cells) => {
      const { length } = cells[column]!;
      return length > WIDEST_COLUMN ? width : Math.max(width, length);
    }, 0);
  const widths = [0, 1, 2, 3, 4].map(widthOf);
  const gap = widths.reduce((sum, width) => sum + 2 + width) > TERMINAL_WIDTH ? ' ' : '  ';
  const pad = (cell: string, column: number): string =>
    column === 1 || column === 4 ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  return table.map((cells) => cells.map(pad).join(gap).trimEnd()).join('\n');
}

/** Each line with its first few arrangements beneath it. */
function firstArrangements(input: string, given?: SpringsOptions): string {
  const { first } = resolveOptions(options, given);
  const sections: string[] = [];
  let characters = 0;
  forEachLine(input, 1, (row, number, text) => {
    const count = BigInt(countRow(row, 1));
    characters += Math.min(first, Number(count)) * (row.length + 1);
    if (characters > MAX_LISTED_CHARACTERS) {
      const limit = `the limit of ${MAX_LISTED_CHARACTERS} characters`;
      throw new OptionError(`the list would be past ${limit}; lower --first`);
    }
    const listed: string[] = [];
    for (const arrangement of arrangements(row)) if (listed.push(arrangement) === first) break;
    const shown = count > first ? `the first ${first} of ` : '';
    const heading = `line ${number}: ${shown}${count} arrangement${count === 1n ? '' : 's'}`;
    sections.push([heading, text, ...listed].join('\n'));
  });
  return sections.join('\n\n');
}

function forEachLine(
  input: string,
  copies: number,
  visit: (row: Row, number: number, text: string) => void,
): void {
  const lines = nonBlankLines(input);
  forEachRow(input, copies, (row) => {
    const { number, text } = lines.next().value!;
    const springs = input.slice(row.offset, row.offset + row.length);
    visit(row, number, `${springs} ${text.replace(/[^\d,]/g, '')}`);
  });
}
