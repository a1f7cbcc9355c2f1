// Slabs can follow any level edge, so all the trouble is in upright edges that run through the middle
// of squares. Mending those a square at a time is what makes saw teeth. Here each such edge moves as a
// whole, by one cell, to the side of its squares. It cannot pass the edges above and below it, so the
// outline gets no new notch:
//
//   |..|.0|00|        |..|..|00|        An edge moves in. Where it ends in stairs, they stay.
//   |..|.0|00|   ->   |..|..|00|
//   |..|.0|00|        |..|.0|00|        It moves out instead where moving in would cut through a wall,
//   |..|00|00|        |..|00|00|        or part two rows that touch.
//
// A pair is the two cells of a square in one row, and is empty, half or full. An edge is a column of
// half pairs on the same side. No rule prefers left to right or up to down, so symmetries are kept.
// Time is linear in the cells.
import { bestCover, type Lattice, latticeThrough } from '../cover.ts';
import { type Bounds, boundsOf, flip, type Shape } from '../shape.ts';
import { type Build, buildFrom, canvasFor } from './canvas.ts';

const [EMPTY, LEFT_HALF, RIGHT_HALF, FULL] = [0b00, 0b01, 0b10, 0b11];

export function smoothBuild(drawing: Shape): Build {
  const bounds = boundsOf(drawing);
  // The squares stand on the drawing's ground, and take no more columns than it needs.
  const starts =
    (bounds.right - bounds.left) % 2 === 1 ? [bounds.left] : [bounds.left, bounds.left + 1];
  const [best] = starts
    .map((column) => smoothOn(drawing, latticeThrough(bounds.bottom + 1, column), bounds))
    .sort((a, b) => a.flips - b.flips || a.build.bricks - b.build.bricks);
  // The new shape may also lie on another lattice, with fewer bricks.
  const { build } = best!;
  const cover = bestCover(build.shape)!;
  return cover.bricks < build.bricks ? { ...build, ...cover } : build;
}

function smoothOn(
  drawing: Shape,
  lattice: Lattice,
  bounds: Bounds,
): { build: Build; flips: number } {
  const canvas = canvasFor(drawing, lattice);
  const { height, wordsPerRow } = canvas;
  // The rules look at the drawing as it was, whatever has been flipped so far.
  const bits = canvas.bits.slice();
  const pairs = canvas.width >> 1;
  const centre = (bounds.left + bounds.right) / 2 + (lattice.left & 1);

  const pairAt = (row: number, pair: number): number =>
    row < 0 || row >= height || pair < 0 || pair >= pairs
      ? EMPTY
      : (bits[row * wordsPerRow + (pair >> 4)]! >> (2 * pair)) & FULL;
  const has = (row: number, column: number): boolean =>
    (pairAt(row, column >> 1) >> (column & 1)) % 2 === 1;
  const isStairs = (row: number, pair: number): boolean =>
    pairAt((row - lattice.top) % 2 === 0 ? row + 1 : row - 1, pair) === FULL;
  /** Whether a cell is there however its edge moves. */
  const isSafe = (row: number, column: number): boolean =>
    has(row, column) && (pairAt(row, column >> 1) === FULL || isStairs(row, column >> 1));

  /** Whether the cell of a half pair is all that holds its row together, or that joins it to `other`. */
  function isNeeded(row: number, column: number, other: number): boolean {
    const inward = column % 2 === 0 ? -1 : 1;
    const behind = column + inward;
    if (!has(other, column)) {
      return has(other, column - inward) || (has(other, behind) && !has(row, behind));
    }
    if (!has(row, behind) || !has(other, behind)) return true;
    if (isSafe(row, behind) && isSafe(other, behind)) return false;
    // Two cells astride two squares. One is enough, and keeping the inner one does not grow the shape.
    return Math.abs(column - centre) <= Math.abs(behind - centre);
  }

  let flips = 0;
  for (let top = 0; top < height; top++) {
    for (let pair = 0; pair < pairs; pair++) {
      const side = pairAt(top, pair);
      if ((side !== LEFT_HALF && side !== RIGHT_HALF) || pairAt(top - 1, pair) === side) continue;
      const column = 2 * pair + Number(side === RIGHT_HALF);
      let [end, movesOut] = [top, false];
      for (; pairAt(end, pair) === side; end++) {
        const row = end;
        movesOut ||=
          !isStairs(row, pair) &&
          [row - 1, row, row + 1].some((other) => isNeeded(row, column, other));
      }
      for (let row = top; row < end; row++) {
        if (!movesOut && isStairs(row, pair)) continue;
        flip(canvas, row, movesOut ? column ^ 1 : column);
        flips++;
      }
    }
  }
  return { build: buildFrom(canvas, drawing, lattice), flips };
}
