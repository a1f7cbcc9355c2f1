import { Grid, type Point } from '@p/io';
import { checkCell, checkOptions, wrongCall } from '@p/io/for-kit';
import { arrayOf } from './checks.ts';

const MAX_DRAWN_CELLS = 2 ** 24;

type Options = { over?: Grid<unknown>; mark?: string };

/**
 * Draws the cells in the smallest picture that holds them all, which a part can return as its
 * answer. With `over`, it marks them on a picture of that grid.
 * @example
 * draw([[5, 5], [5, 7]]) // '#.#'
 * draw([[0, 1], [0, 2]], { over: grid('S..E'), mark: '*' }) // 'S**E'
 */
export function draw(cells: Iterable<Point>, options: Options): string;
export function draw(cells: Iterable<Point>): string;
export function draw(cells: Iterable<Point>, options: Options = {}): string {
  const all = arrayOf(cells, 'draw(cells)').map((cell) => {
    checkCell(cell);
    return cell;
  });
  checkOptions(options, ['over', 'mark'], 'draw(cells, { over: grid })');
  const { over, mark = over ? 'O' : '#' } = options;
  if (over !== undefined) {
    if (!(over instanceof Grid)) throw wrongCall('over is a grid', over);
    const marked = over.copy();
    for (const cell of all) marked.set(cell, mark);
    return String(marked);
  }
  if (all.length === 0) return '';
  let top = Infinity;
  let left = Infinity;
  let bottom = -Infinity;
  let right = -Infinity;
  for (const cell of all) {
    top = Math.min(top, cell[0]);
    bottom = Math.max(bottom, cell[0]);
    left = Math.min(left, cell[1]);
    right = Math.max(right, cell[1]);
  }
  const height = bottom - top + 1;
  const width = right - left + 1;
  if (height * width > MAX_DRAWN_CELLS) {
    throw new RangeError(`a picture of ${height} x ${width} cells is past the limit of 2^24`);
  }
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill('.'));
  for (const cell of all) rows[cell[0] - top]![cell[1] - left] = mark;
  return rows.map((row) => row.join('')).join('\n');
}
