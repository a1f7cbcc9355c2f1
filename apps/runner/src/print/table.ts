import Table from 'cli-table3';
import { markdownTable } from 'markdown-table';
import { stripVTControlCharacters } from 'node:util';
import { asMarkdown } from '../text.ts';
import { colours } from './terminal.ts';

/** The table library's names for the pieces of a border. All are left out. */
const RULES = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((side) =>
  ['', '-mid', '-left', '-right'].map((joint) => side + joint),
);
const NO_RULES = { ...Object.fromEntries(RULES.map((rule) => [rule, ''])), middle: '  ' };

/** `align` has an `l` or an `r` for each column. The first row is the header. */
export function formatTable(rows: string[][], align: string, markdown = false): string {
  if (markdown) {
    const plain = rows.map((row) => row.map((cell) => asMarkdown(stripVTControlCharacters(cell))));
    return markdownTable(plain, { align: [...align] });
  }
  const table = new Table({
    chars: NO_RULES,
    colAligns: Array.from(align, (side) => (side === 'r' ? 'right' : 'left')),
    style: { 'padding-left': 0, 'padding-right': 0, border: [] },
  });
  table.push(...rows);
  const [header, ...body] = table.toString().replace(/ +$/gm, '').split('\n');
  return [colours.dim(header), ...body].join('\n');
}

/** A bar for `value` among `values`, on a logarithmic scale that spans at least a factor of 10. */
export function logBar(value: number, values: number[], width: number): string {
  const least = Math.min(...values);
  const span = Math.log(Math.max(10, Math.max(...values) / least));
  // A time of 0 has no logarithm, and gets the shortest bar.
  const fraction = Math.log(value / least) / span || 0;
  return colours.cyan('█'.repeat(1 + Math.round((width - 1) * fraction)));
}

export function titledTable(
  title: string,
  rows: string[][],
  align: string,
  markdown = false,
): string {
  const heading = markdown ? `**${title}**\n` : colours.bold(title);
  return `${heading}\n${formatTable(rows, align, markdown)}`;
}
