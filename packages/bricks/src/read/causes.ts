// Common files that are no drawing. The first odd character would not say what is wrong with them.
import { type InputError, inputErrorAt, quote } from '@p/io';

const COLUMN_NUMBERS = /^[\s,;"]*(0[\s,;"]+)?1[\s,;"]+2([\s,;"]+3|[\s,;"]*$)/;

/** A better error for a text that could not be read, if it is one of those files. */
export function knownCause(
  input: string,
  canBeRead: (text: string) => boolean,
): InputError | undefined {
  const halfBlock = input.search(/[▀▄]/);
  if (halfBlock >= 0 && ['▀', '▄', '█'].filter((block) => input.includes(block)).length > 1) {
    const message =
      'a half block stands for two rows; draw each row on a line of its own, with █ and spaces';
    return inputErrorAt(input, halfBlock, message);
  }

  const start = input.search(/\S/);
  if (/^\[\s*[["']/.test(input.slice(start, start + 100))) {
    const message = 'this is an array; put each row on a line, without brackets and quotes';
    return inputErrorAt(input, start, message);
  }

  const end = input.indexOf('\n', start) + 1;
  const [first, rest] = [input.slice(start, Math.min(end, start + 1000)), input.slice(end)];
  if (COLUMN_NUMBERS.test(first)) {
    const message = 'this line is a header of column numbers; remove it, and any row numbers';
    return inputErrorAt(input, start, message);
  }
  if (isHeading(first, rest.slice(0, 1000)) && canBeRead(rest)) {
    const message = 'this line is a title or a header, not a row of cells; remove it';
    return inputErrorAt(input, start, message);
  }

  const number = /(?<![\d.])(?![01]+\b)\d+/.exec(input);
  if (!number || /[^\d\s,;"]/.test(input) || !/\d"?[,;\t ]/.test(input)) return undefined;
  const message = `expected 0 (empty) or 1 (filled) in each cell, found ${quote(number[0])}; replace the other numbers with those`;
  return inputErrorAt(input, number.index, message);
}

/** Words, or a size. A row with a stray word is still mostly cells like those below it. */
function isHeading(line: string, below: string): boolean {
  const cell = /[,;\t]/.test(below) ? /[^\s,;"][^,;\t\r\n"]*/g : /\S/gu;
  const usual = new Set(['0', '1', ...(below.match(cell) ?? [])]);
  const cells = line.trim().match(cell) ?? [];
  const isUnusual = 2 * cells.filter((one) => usual.has(one)).length < cells.length;
  return isUnusual && /\p{L}.*\p{L}|^\d+[ ,x]+\d+\s*$/u.test(line);
}
