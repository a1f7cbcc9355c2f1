// Common files that are no drawing. The first odd character would not say what is wrong with them.
import { type InputError, inputErrorAt, type Line, quote } from '@p/io';

/** A better error for a text that could not be read, if it is one of those files. */
export function knownCause(input: string): InputError | undefined {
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

  const number = /(?<![\d.])(?![01]+\b)\d+/.exec(input);
  if (!number || /[^\d\s,;"]/.test(input) || !/\d"?[,;\t ]/.test(input)) return undefined;
  const message = `expected 0 (empty) or 1 (filled) in each cell, found ${quote(number[0])}; replace the other numbers with those`;
  return inputErrorAt(input, number.index, message);
}

/** A header that leaves its first cell empty is above row numbers, if the cells below that count up. */
export function rowNumbersCause(input: string, header: Line): InputError | undefined {
  const [[corner, ...names] = [], ...rows] = input
    .slice(header.offset, header.offset + 10_000)
    .trimEnd()
    .split('\n', 3)
    .map((line) =>
      line
        .replaceAll('"', '')
        .trimEnd()
        .split(/[,;\t]/),
    );
  const areCells = names.every((name) => name === '0' || name === '1');
  const isHeader = corner === '' && names.length > 1 && !names.includes('') && !areCells;
  const firstCells = rows.map(([cell]) => cell).join();
  if (!isHeader || !['0', '1', '0,1', '1,2'].includes(firstCells)) return undefined;
  const message = 'this header is above a column of row numbers; remove that column';
  return inputErrorAt(input, header.offset, message);
}
