// A drawing is changed on a canvas of whole squares, as a change may add a cell just outside it.
import { type Fit, fitOn, type Lattice } from '../cover.ts';
import { blankShape, boundsOf, cellWord, type Shape } from '../shape.ts';

/** The cover of a shape that can be built, and the drawing that it was made from. */
export interface Build extends Fit {
  drawing: Shape;
  /** 1 if the shape has grown a column to the left of the drawing. */
  margin: number;
}

/** A copy of the drawing, moved right so that the lattice's squares start at column 0. */
export function canvasFor(drawing: Shape, { left }: Lattice): Shape {
  const canvas = blankShape(drawing.width, drawing.height, 2);
  for (let row = 0; row < drawing.height; row++) {
    for (let word = 0; word < drawing.wordsPerRow; word++) {
      canvas.bits[row * canvas.wordsPerRow + word] = cellWord(drawing, row, word, left & 1);
    }
  }
  return canvas;
}

/** Trims the canvas, in place, to the drawing's columns and any that the changes have added. */
export function buildFrom(canvas: Shape, drawing: Shape, lattice: Lattice): Build {
  const { left, right } = boundsOf(canvas);
  const moved = lattice.left & 1;
  const margin = moved && left === 0 && right >= 0 ? 1 : 0;
  const { bits } = canvas;
  // Each row begins with an empty cell then, so nothing crosses from one row to another.
  if (moved > margin)
    bits.forEach((word, at) => (bits[at] = (word >>> 1) | ((bits[at + 1] ?? 0) << 31)));
  const shape = { ...canvas, width: margin + Math.max(drawing.width, right + 1 - moved) };
  return { ...fitOn(shape, { top: lattice.top, left: moved > margin ? -1 : 0 }), drawing, margin };
}
