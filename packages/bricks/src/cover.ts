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
  const firstSquare = (start: number): number => (start % 2 === 0 ? 0 : -1);
  return (all ? [left, left + 1] : [left]).flatMap((column) =>
    [top, top + 1].map((row) => ({ top: firstSquare(row), left: firstSquare(column) })),
  );
}

/** The cover with the fewest bricks. With `nearest`, the fewest flipped cells come first. */
export function bestCover(shape: Shape, nearest: boolean): Fit | null {
  const [best] = lattices(shape, nearest)
    .map((lattice) => fitOn(shape, lattice))
    .sort((a, b) => a.misfits - b.misfits || a.bricks - b.bricks);
  return nearest || best!.misfits === 0 ? best! : null;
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
      const isBrick = ((upper & (upper >> 1)) | (lower & (lower >> 1))) & LEFT_CELLS;
      const usesUpper = (upper | (upper >> 1)) & LEFT_CELLS;
      const usesLower = (lower | (lower >> 1)) & LEFT_CELLS;
      const isMisfit = (usesUpper | usesLower) & ~isBrick;
      bricks += countSquares(isBrick | (usesUpper & usesLower));
      if (isMisfit === 0) continue;
      misfits += countSquares(isMisfit);
      firstMisfit ??= { row, column: left + word * 32 + lowestBit(isMisfit) };
    }
  }
  return { shape, top, left, bricks, misfits, firstMisfit };
}

/** The set bits of a word that has them only in even places: sums of 2, of 4, then of all. */
function countSquares(flags: number): number {
  const pairs = (flags + (flags >> 2)) & 0x33333333;
  return Math.imul((pairs + (pairs >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
