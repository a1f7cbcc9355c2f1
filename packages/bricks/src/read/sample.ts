// What a drawing's rows look like, going by the last ones, which are surely no title.
import { isFence } from './drawing.ts';

export interface Sample {
  /** What the cells of the last rows hold, and what `--symbols` names. */
  marks: string[];
  /** If that is only one mark, the empty cells may be blanks, and then a row may have any length. */
  loneMark: string | undefined;
  /** The letters that the rows are written with, as in TRUE and FALSE. */
  spelling: string;
  separator: string | undefined;
  /** In cells. */
  width: number;
}

/** So much of a row is looked at, and a title's line is no longer. */
export const MAX_SAMPLE_LENGTH = 2000;
const MAX_SAMPLE_ROWS = 50;

/** White space, a spreadsheet's punctuation, and the selectors that may follow an emoji. */
const NO_MARK = /[\s,;"\u2800]|\uFE0E|\uFE0F/g;
const BOOLEANS = ['TRUE FALSE', 'True False', 'true false'];

export function sampleOf(input: string, named: readonly string[]): Sample {
  const [last = '', ...above] = lastRows(input);
  const separator = [',', ';', '\t'].find((one) => last.includes(one) && !named.includes(one));
  const marksOf = (row: string): string[] => charactersOf(separator ? withPlainCells(row) : row);
  const widthOf = (row: string): number =>
    separator ? row.split(separator).length : charactersOf(row).length;

  let marks = new Set(marksOf(last));
  let width = widthOf(last);
  // The last row may have only one of the two marks.
  for (const row of above) {
    if (marks.size > 1 || row.startsWith('===')) break;
    const both = new Set([...marks, ...marksOf(row)]);
    if (both.size > (widthOf(row) === width ? 2 : 1)) break;
    marks = both;
    width = Math.max(width, widthOf(row));
  }
  const all = [...new Set([...marks, ...charactersOf(named.join(''))])];
  const loneMark = all.length === 1 ? all[0] : undefined;
  const booleans = BOOLEANS.find((pair) => pair.split(' ').some((word) => last.includes(word)));
  return { marks: all, loneMark, spelling: booleans ?? all.join(''), separator, width };
}

/** From the bottom up, without the empty ones and those that repeat the one below. */
function lastRows(input: string): string[] {
  const rows: string[] = [];
  for (let end = input.length; end > 0 && rows.length < MAX_SAMPLE_ROWS;) {
    const start = input.lastIndexOf('\n', end - 1) + 1;
    const row = input.slice(start, Math.min(end, start + MAX_SAMPLE_LENGTH));
    if (row !== rows.at(-1) && /[^\s,;"]/.test(row) && !isFence(row.trim())) rows.push(row);
    end = start - 1;
  }
  return rows;
}

/** Those that could be marks. */
function charactersOf(text: string): string[] {
  return [...text.replace(NO_MARK, '')];
}

/** A spreadsheet's TRUE and 1.0 each become a 1. */
export function withPlainCells(text: string): string {
  return text
    .replace(/true/gi, '1')
    .replace(/false/gi, '0')
    .replace(/\b([01])(\.0+)?(e\+?0+)?\b/gi, '$1');
}
