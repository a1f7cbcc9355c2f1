// A table whose rows are printed as they come, so its columns' widths are set in advance.
import { stripVTControlCharacters } from 'node:util';
import { asMarkdown } from '../text.ts';
import { colours, print } from './terminal.ts';

export interface Column {
  title: string;
  /** A longer cell pushes the rest of its own row aside. */
  width?: number;
  align?: 'right';
}

/** The width of a time such as `1.23 ms`. */
export const TIME_WIDTH = 7;

export function puzzleColumn(names: string[]): Column {
  return { title: 'puzzle', width: Math.max(...names.map(({ length }) => length)) };
}

/** The header comes with the first row. */
export function createRowPrinter(columns: Column[], markdown = false): (cells: string[]) => void {
  const lineOf = (cells: string[]): string => {
    const texts = markdown
      ? cells.map((cell) => asMarkdown(stripVTControlCharacters(cell)))
      : cells;
    const padded = columns.map((column, at) => pad(texts[at] ?? '', column));
    return markdown ? `| ${padded.join(' | ')} |` : padded.join('  ').trimEnd();
  };
  let hasHeader = false;
  return (cells) => {
    if (!hasHeader) {
      const header = lineOf(columns.map(({ title }) => title));
      print(
        markdown ? `${header}\n| ${columns.map(markdownRule).join(' | ')} |` : colours.dim(header),
      );
      hasHeader = true;
    }
    print(lineOf(cells));
  };
}

function widthOf({ title, width = 0 }: Column): number {
  return Math.max(title.length, width);
}

function pad(cell: string, column: Column): string {
  const room = ' '.repeat(Math.max(0, widthOf(column) - stripVTControlCharacters(cell).length));
  return column.align === 'right' ? room + cell : cell + room;
}

function markdownRule(column: Column): string {
  const dashes = '-'.repeat(Math.max(1, widthOf(column) - 1));
  return column.align === 'right' ? `${dashes}:` : `:${dashes}`;
}
