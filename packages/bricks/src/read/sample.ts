// What a drawing's rows look like, going by the last ones, which are surely no title.
import { isFence } from './drawing.ts';
import { LOOKS_EMPTY } from './marks.ts';

export interface Sample {
  /** What the cells of the last rows hold, and what `--symbols` names. */
  marks: string[];
  /** If that is only one mark, the empty cells may be blanks, and then a row may have any length. */
  loneMark: string | undefined;
  /** Each set of marks that the whole drawing could be in. A lone mark may have its partner further up. */
  palettes: string[][];
  /** The characters of marks that are written out, such as TRUE and 1.0. */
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
  const widthOf = (row: string): number =>
    separator ? row.split(separator).length : charactersOf(row).length;

  let marks = [...new Set(cellsOf(last, separator))];
  let width = widthOf(last);
  // The last row may have only one of the two marks.
  for (const row of above) {
    if (marks.length > 1 || row.startsWith('===')) break;
    const both = [...new Set([...marks, ...cellsOf(row, separator)])];
    const hasWord = both.some((cell) => charactersOf(cell).length > 1);
    if (hasWord || both.length > (widthOf(row) === width ? 2 : 1)) break;
    marks = both;
    width = Math.max(width, widthOf(row));
  }
  marks = [...new Set([...marks, ...charactersOf(named.join(''))])];

  const loneMark = marks.length === 1 ? marks[0] : undefined;
  const partners = loneMark === '0' || loneMark === '1' ? ['0', '1', ...LOOKS_EMPTY] : LOOKS_EMPTY;
  const pairs = loneMark ? partners.map((partner) => [loneMark, partner]) : [marks];
  const booleans = BOOLEANS.find((pair) => pair.split(' ').some((word) => last.includes(word)));
  const spelling = booleans ?? last;
  return { marks, loneMark, palettes: pairs.map(withSynonyms), spelling, separator, width };
}

/** The puzzle's own format has two marks for a filled cell. */
function withSynonyms(marks: string[]): string[] {
  const isPlain = marks.includes('.') && marks.every((mark) => '.0#'.includes(mark));
  return isPlain ? ['.', '0', '#'] : marks;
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
export function charactersOf(text: string): string[] {
  return [...text.replace(NO_MARK, '')];
}

/** Without the blank ones. Between separators a word is one cell, and TRUE and 1.0 each count as a 1. */
export function cellsOf(text: string, separator: string | undefined): string[] {
  if (!separator) return charactersOf(text);
  const plain = text
    .replace(/true/gi, '1')
    .replace(/false/gi, '0')
    .replace(/\b([01])(\.0+)?(e\+?0+)?\b/gi, '$1')
    .replace(NO_MARK, ' ');
  return plain.match(/\d+|[a-z][a-z\d]*|\S/giu) ?? [];
}
