// Once the lattice is chosen there is nothing left to choose: each square is a brick, empty, or a
// misfit. Of the sixteen patterns, the seven bricks are exactly those with a full top or bottom row:
//
//   brick = (topLeft & topRight) | (bottomLeft & bottomRight)
//
// On words of 32 cells, that line judges 16 squares at once. Every brick touches both of its
// columns, so a cover starts at the leftmost filled column, and only two lattices are left to try.
// Time is linear in the cells.
import { cellWord, lowestBit, type Shape, topLeft } from './shape.ts';

/** The top left cell of the lattice's first square: 0 or -1 each way. */
export interface Lattice {
  top: number;
  left: number;
}

/** How a shape lies on a lattice. */
export interface Fit extends Lattice {
  shape: Shape;
  /** The bricks that are needed once the misfits are repaired. */
  bricks: number;
  /** The squares that no brick fits. Each takes one flipped cell to repair. */
  misfits: number;
  firstMisfit?: { row: number; column: number };
}

const LEFT_CELLS = 0x55555555;

/** The lattices that could carry a cover, or with `all` the four there are, best for ties first. */
export function lattices(shape: Shape, all = false): Lattice[] {
  const { top, left } = topLeft(shape);
  return (all ? [left, left + 1] : [left]).flatMap((column) =>
    [top, top + 1].map((row) => latticeThrough(row, column)),
  );
}

/** The lattice in which this cell is the top left of a square. */
export function latticeThrough(row: number, column: number): Lattice {
  return { top: row % 2 === 0 ? 0 : -1, left: column % 2 === 0 ? 0 : -1 };
}

/** The top left cell of the square that holds this cell. */
export function squareAround(
  { top, left }: Lattice,
  row: number,
  column: number,
): [row: number, column: number] {
  return [row - ((row - top) & 1), column - ((column - left) & 1)];
}

/** The cover with the fewest bricks, if there is one. */
export function bestCover(shape: Shape): Fit | undefined {
  return lattices(shape)
    .map((lattice) => fitOn(shape, lattice))
    .filter(({ misfits }) => misfits === 0)
    .sort((a, b) => a.bricks - b.bricks)[0];
}

export function fitOn(shape: Shape, { top, left }: Lattice): Fit {
  const shift = left & 1;
  let bricks = 0;
  let misfits = 0;
  let firstMisfit: Fit['firstMisfit'];
  for (let row = top; row < shape.height; row += 2) {
    for (let word = 0; word < shape.wordsPerRow; word++) {
      const upper = cellWord(shape, row, word, shift);
      const lower = cellWord(shape, row + 1, word, shift);
      const isMisfit = misfitsAmong(upper, lower);
      bricks += countSquares(bricksAmong(upper, lower) | (anyIn(upper) & anyIn(lower)));
      if (isMisfit === 0) continue;
      misfits += countSquares(isMisfit);
      firstMisfit ??= { row, column: left + word * 32 + lowestBit(isMisfit) };
    }
  }
  return { shape, top, left, bricks, misfits, firstMisfit };
}

// Each of these takes rows of sixteen squares, and answers for a square in the bit of its left cell.
export const anyIn = (row: number): number => (row | (row >> 1)) & LEFT_CELLS;
export const bricksAmong = (upper: number, lower: number): number =>
  ((upper & (upper >> 1)) | (lower & (lower >> 1))) & LEFT_CELLS;
export const misfitsAmong = (upper: number, lower: number): number =>
  anyIn(upper | lower) & ~bricksAmong(upper, lower);

/** The set bits of a word that has them only in even places: sums of 2, of 4, then of all. */
function countSquares(flags: number): number {
  const pairs = (flags + (flags >> 2)) & 0x33333333;
  return Math.imul((pairs + (pairs >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
