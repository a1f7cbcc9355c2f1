// Every square that is no brick is one flip from a brick or from nothing. A lone cell is dropped, which
// also saves a brick. Two cells on two rows become stairs by filling either row:
//
//   0.      ..          0.      0.        00
//   ..  ->  ..          0.  ->  00   or   0.
//
// So the nearest shape lies on a lattice with the fewest misfits, and the only freedom left is which
// row to fill. That is the bottom one, unless symmetry asks for the top. Time is linear in the cells.
import { anyIn, bricksAmong, fitOn, type Lattice, lattices } from '../cover.ts';
import { cellWord, type Shape } from '../shape.ts';
import { type Build, buildFrom, canvasFor } from './canvas.ts';
import { mirrorsToKeep, repairSymmetrically } from './symmetry.ts';

export function nearestBuild(drawing: Shape): Build {
  const fits = lattices(drawing, true)
    .map((lattice) => fitOn(drawing, lattice))
    .sort((a, b) => a.misfits - b.misfits || a.bricks - b.bricks);
  const best = fits.filter(
    ({ misfits, bricks }) => misfits === fits[0]!.misfits && bricks === fits[0]!.bricks,
  );
  for (const mirrors of mirrorsToKeep(drawing)) {
    for (const lattice of best) {
      const canvas = repairSymmetrically(drawing, lattice, mirrors);
      if (canvas) return buildFrom(canvas, drawing, lattice);
    }
  }
  return buildFrom(repair(drawing, best[0]!), drawing, best[0]!);
}

/** Sixteen squares at a time, as in cover.ts. */
function repair(drawing: Shape, lattice: Lattice): Shape {
  const canvas = canvasFor(drawing, lattice);
  const { bits, wordsPerRow, height } = canvas;
  const bothCells = (leftCells: number): number => leftCells | (leftCells << 1);
  for (let row = lattice.top; row < height; row += 2) {
    for (let word = 0; word < wordsPerRow; word++) {
      const upper = cellWord(canvas, row, word, 0);
      const lower = cellWord(canvas, row + 1, word, 0);
      const isBrick = bothCells(bricksAmong(upper, lower));
      const usesBothRows = bothCells(anyIn(upper) & anyIn(lower));
      const isKept = isBrick | usesBothRows;
      if (row >= 0) bits[row * wordsPerRow + word] = upper & isKept;
      if (row + 1 < height)
        bits[(row + 1) * wordsPerRow + word] = (lower & isKept) | (usesBothRows & ~isBrick);
    }
  }
  return canvas;
}
