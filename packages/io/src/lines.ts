import { expectedAt } from './errors.ts';

/** A line without its trailing white space, and where it lies in the text. */
export interface Line {
  text: string;
  /** Counted from 1, blank lines included. */
  number: number;
  offset: number;
}

/** The lines as written, less the blank ones at either end: `lines('a\nb')` is ['a', 'b']. */
export function lines(text: string): string[] {
  const all = text.split(/\r\n?|\n/);
  const hasContent = (line: string): boolean => line.trim() !== '';
  return all.slice(all.findIndex(hasContent), all.findLastIndex(hasContent) + 1);
}

/** The groups of lines that blank lines separate: `blocks('a\n\nb')` is ['a', 'b']. */
export function blocks(text: string): string[] {
  const groups: string[][] = [[]];
  for (const line of lines(text)) {
    if (line.trim() === '') groups.push([]);
    else groups.at(-1)!.push(line);
  }
  return groups.filter((group) => group.length > 0).map((group) => group.join('\n'));
}

/** The pieces that white space separates: `words('a  b')` is ['a', 'b']. */
export function words(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The lines that hold something, one at a time, for parsers that report places. */
export function* nonBlankLines(text: string): Generator<Line, void> {
  let offset = text.startsWith('\uFEFF') ? 1 : 0;
  for (let number = 1; offset < text.length; number++) {
    const newline = text.indexOf('\n', offset);
    const end = newline < 0 ? text.length : newline;
    const line = text.slice(offset, end).trimEnd();
    const loneReturn = line.indexOf('\r');
    if (loneReturn >= 0) throw expectedAt(text, offset + loneReturn, 'the end of the line');
    if (line !== '') yield { text: line, number, offset };
    offset = end + 1;
  }
}
