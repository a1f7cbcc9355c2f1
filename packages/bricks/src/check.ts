import { lines } from '@p/io';
import { resolveOptions } from '@p/puzzle';
import { fitOn, lattices } from './cover.ts';
import { formatCover } from './format.ts';
import { type BricksOptions, options, writtenSymbols } from './options.ts';
import { readShape } from './read/index.ts';

/** Whether `cover` is a cover of `grid`, cheapest or not. Its empty border may differ. */
export function checkCover(grid: string, cover: string | null, given?: BricksOptions): boolean {
  const settings = resolveOptions(options, given);
  const [shape, symbols] = [readShape(grid, settings), writtenSymbols(settings)];
  if (cover === null) return false;
  const proposed = withoutBorder(cover, symbols.charAt(0));
  // A lattice decides its cover, so there are at most two to compare with.
  return lattices(shape).some((lattice) => {
    const fit = fitOn(shape, lattice);
    if (fit.misfits > 0) return false;
    return withoutBorder(formatCover(fit, symbols), symbols.charAt(0)) === proposed;
  });
}

/** The smallest rectangle that holds all that is not empty; null if the text is no rectangle. */
function withoutBorder(text: string, empty: string): string | null {
  const rows = lines(text).map((row) => row.trim());
  if (rows.some((row) => row.length !== rows[0]!.length)) return null;
  let [top, bottom, left, right] = [Infinity, 0, Infinity, 0];
  rows.forEach((row, index) => {
    let [start, end] = [0, row.length];
    while (row[start] === empty) start++;
    if (start === end) return;
    while (row[end - 1] === empty) end--;
    [top, bottom] = [Math.min(top, index), index + 1];
    [left, right] = [Math.min(left, start), Math.max(right, end)];
  });
  return rows
    .slice(top, bottom)
    .map((row) => row.slice(left, right))
    .join('\n');
}
