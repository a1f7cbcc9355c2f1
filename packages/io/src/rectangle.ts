import { expectedAt, InputError, inputErrorAt } from './errors.ts';
import { type Line, nonBlankLines } from './lines.ts';

/** The cells of one row of a grid, and the offset of the first in the text. */
export type Row = Pick<Line, 'text' | 'offset'>;

/**
 * Calls `visit` with each row of a rectangle in which a space is not a cell. The whole may be
 * indented. A row is visited before its length is checked, so that `visit` can report a stray
 * character. That helps more than a report of the wrong length.
 */
export function rectangleRows(text: string, visit: (row: Row) => void): void {
  let first: (Line & { indent: number }) | undefined;
  let previous: Line | undefined;
  for (const line of nonBlankLines(text)) {
    const cells = line.text.trimStart();
    const indent = line.text.length - cells.length;
    first ??= { ...line, indent };
    if (previous && line.number > previous.number + 1) throw emptyRow(text, previous.number + 1);
    previous = line;
    if (indent !== first.indent) {
      const message = `expected the indentation of line ${first.number} (${first.indent}), found ${indent}`;
      throw inputErrorAt(text, line.offset, message);
    }
    visit({ text: cells, offset: line.offset + indent });
    const width = first.text.length - indent;
    if (cells.length !== width) {
      throw raggedRow(text, { line: line.number, indent, width, found: cells.length });
    }
  }
  if (!first) throw noRows(text);
}

export function noRows(text: string): InputError {
  return expectedAt(text.trim(), 0, 'a grid');
}

export function emptyRow(source: string, line: number): InputError {
  return new InputError('expected a row of the grid, found an empty line', { line, source });
}

export function raggedRow(
  source: string,
  { line, indent, width, found }: Record<'line' | 'indent' | 'width' | 'found', number>,
): InputError {
  const message = `expected a row of length ${width}, like the first, found length ${found}`;
  return new InputError(message, { line, column: indent + Math.min(width, found) + 1, source });
}
