import { markdownTable } from 'markdown-table';
import { stripVTControlCharacters } from 'node:util';
import { colours } from './terminal.ts';

/** `align` has an `l` or an `r` for each column. The first row is the header. */
export function formatTable(rows: string[][], align: string, markdown = false): string {
  const options = {
    align: [...align],
    stringLength: (cell: string) => stripVTControlCharacters(cell).length,
  };
  if (markdown) {
    const plain = (cell: string): string =>
      stripVTControlCharacters(cell).replace(/[\\|<>*_`[\]]/g, '\\$&');
    return markdownTable(
      rows.map((row) => row.map(plain)),
      options,
    );
  }
  // The same layout without its rules. A stand-in keeps the cells' own bars from being taken for any.
  const cells = rows.map((row) => row.map((cell) => cell.replaceAll('|', '\0')));
  const [header, , ...body] = markdownTable(cells, {
    ...options,
    delimiterStart: false,
    delimiterEnd: false,
  })
    .replaceAll(' |', ' ')
    .replaceAll('\0', '|')
    .split('\n')
    .map((line) => line.trimEnd());
  return [colours.dim(header), ...body].join('\n');
}

/** A bar for `value` among `values`, on a logarithmic scale that spans at least a factor of 10. */
export function logBar(value: number, values: number[], width: number): string {
  const least = Math.min(...values);
  const span = Math.log(Math.max(10, Math.max(...values) / least));
  return colours.cyan(
    '█'.repeat(1 + Math.round((width - 1) * (Math.log(value / least) / span || 0))),
  );
}

export function titledTable(
  title: string,
  rows: string[][],
  align: string,
  markdown: boolean,
): string {
  return `${markdown ? `**${title}**\n` : colours.bold(title)}\n${formatTable(rows, align, markdown)}`;
}
