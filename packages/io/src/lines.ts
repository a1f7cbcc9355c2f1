import { expectedAt } from './errors.ts';
import { checkText } from './misuse.ts';

/** A carriage return, space at either end, a line of spaces, or two empty lines in a row. */
const UNTIDY = /\r|^\s|\s$|\n(?:[^\S\n]+(?:\n|$)|\n\n)/;

/** A line without its trailing white space, and where it lies in the text. */
export interface Line {
  text: string;
  /** Counted from 1, blank lines included. */
  number: number;
  offset: number;
}

/**
 * The lines as written, less the blank ones at either end.
 * @example
 * lines('a\nb') // ['a', 'b']
 */
export function lines(text: string): string[] {
  checkText(text, 'lines');
  const all = splitLines(text);
  while (all.length > 0 && all[all.length - 1]!.trim() === '') all.pop();
  const first = all.findIndex((line) => line.trim() !== '');
  return first > 0 ? all.slice(first) : all;
}

export function splitLines(text: string): string[] {
  return text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
}

/**
 * The groups of lines that blank lines separate.
 * @example
 * blocks('a\n\nb') // ['a', 'b']
 */
export function blocks(text: string): string[] {
  checkText(text, 'blocks');
  // Most texts have nothing between their blocks but one empty line.
  if (!UNTIDY.test(text)) return text === '' ? [] : text.split('\n\n');
  const groups: string[][] = [[]];
  for (const line of lines(text)) {
    if (line.trim() === '') groups.push([]);
    else groups.at(-1)!.push(line);
  }
  return groups.filter((group) => group.length > 0).map((group) => group.join('\n'));
}

/**
 * The pieces that white space separates.
 * @example
 * words('a  b') // ['a', 'b']
 */
export function words(text: string): string[] {
  checkText(text, 'words');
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
