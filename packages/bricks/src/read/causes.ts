// Common files that are no drawing. The first odd character would not say what is wrong with them.
import { type InputError, inputErrorAt, quote } from '@p/io';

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
  const end = input.indexOf('\n', start) + 1;
  const [first, rest] = [input.slice(start, end), input.slice(end)];
  if (isHeading(first.slice(0, 1000), rest) && /[,;\t]/.test(rest) && canBeRead(rest))
    return inputErrorAt(
      input,
      start,
      'this line is a title or a header, not a row of cells; remove it',
    );

  const number = /(?<![\d.])(?![01]+\b)\d+/.exec(input);
  if (!number || /[^\d\s,;"]/.test(input) || !/\d"?[,;\t ]/.test(input)) return undefined;
  const message = `expected 0 (empty) or 1 (filled) in each cell, found ${quote(number[0])}; replace the other numbers with those`;
  return inputErrorAt(input, number.index, message);
}

/** Column numbers, or else words. A row with a stray word is still mostly cells like those below it. */
function isHeading(line: string, rest: string): boolean {
  if (/^[\s,;"]*(0[\s,;"]+)?1[\s,;"]+2/.test(line)) return true;
  const cellsIn = (text: string): string[] => text.match(/[^\s,;"][^,;\t\n"]*/g) ?? [];
  const [cells, usual] = [
    cellsIn(line.trim()),
    new Set(['0', '1', ...cellsIn(rest.slice(0, 1000))]),
  ];
  return (
    /\p{L}.*\p{L}/u.test(line) && 2 * cells.filter((cell) => usual.has(cell)).length < cells.length
  );
}
