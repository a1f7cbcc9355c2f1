// Repairs a symmetric drawing so that it stays so, with one flip a misfit. Flipping a cell means flipping
// its mirror images. In a misfit with a choice, flipping one cell means leaving the other, and the
// other way round. These rules chain from square to square, and each chain is tried both ways.
import type { Cell } from '@p/io';
import { brickOf, CORNERS } from '../bricks.ts';
import { type Lattice, misfitsAmong, squareAround } from '../cover.ts';
import { boundsOf, cellWord, flip, isFilled, lowestBit, patternAt, type Shape } from '../shape.ts';
import { canvasFor } from './canvas.ts';

type Mirror = (cell: Cell) => Cell;

/** For each pattern, the corners of which one has to flip. The bottom row's comes first. */
const CHOICES = Array.from({ length: 16 }, (_, pattern) => {
  const isLone = (pattern & (pattern - 1)) === 0;
  const corners = CORNERS.filter(({ bit }) => (isLone ? bit === pattern : (pattern & bit) === 0));
  return brickOf(pattern) >= 0 ? [] : corners.toReversed();
});

/** The sets of the drawing's own mirrors that are worth keeping, the best first. */
export function mirrorsToKeep(drawing: Shape): Mirror[][] {
  const { top, left, bottom, right } = boundsOf(drawing);
  const holds = (mirror: Mirror): boolean => {
    // A row is settled by the places where it changes, so the cells on their two sides are enough.
    const agrees = (cell: Cell): boolean =>
      isFilled(drawing, ...cell) === isFilled(drawing, ...mirror(cell));
    for (let row = top; row <= bottom; row++) {
      for (let word = 0; word < drawing.wordsPerRow; word++) {
        const changes = cellWord(drawing, row, word, 0) ^ cellWord(drawing, row, word, 1);
        for (let rest = changes; rest !== 0; rest &= rest - 1) {
          const column = 32 * word + lowestBit(rest);
          if (!agrees([row, column - 1]) || !agrees([row, column])) return false;
        }
      }
    }
    return true;
  };
  const sideways: Mirror = ([row, column]) => [row, left + right - column];
  const upsideDown: Mirror = ([row, column]) => [top + bottom - row, column];
  const own = [sideways, upsideDown].filter(holds);
  return [...(own.length === 2 ? [own] : []), ...own.map((mirror) => [mirror])];
}

/** The repaired canvas, or undefined if no repair on this lattice keeps these mirrors. */
export function repairSymmetrically(
  drawing: Shape,
  lattice: Lattice,
  mirrors: Mirror[],
): Shape | undefined {
  const canvas = canvasFor(drawing, lattice);
  const moved = lattice.left & 1;
  const isFlipped = ([row, column]: Cell): boolean =>
    isFilled(canvas, row, column + moved) !== isFilled(drawing, row, column);
  const toggle = ([row, column]: Cell): void => flip(canvas, row, column + moved);

  /** The cells of a cell's square of which one has to flip. */
  function choicesAt([row, column]: Cell): Cell[] {
    const [top, left] = squareAround(lattice, row, column);
    return CHOICES[patternAt(drawing, top, left)]!.map(({ down, right }) => [
      top + down,
      left + right,
    ]);
  }

  /** Flips a cell and all that follows from it, or else nothing. */
  function tryFlipping(first: Cell): boolean {
    const done: Cell[] = [];
    for (const wanted = [first]; wanted.length > 0;) {
      const cell = wanted.pop()!;
      if (isFlipped(cell)) continue;
      const choices = choicesAt(cell);
      const others = choices.filter((choice) => !isSame(choice, cell));
      if (others.length === choices.length || others.some(isFlipped)) {
        done.forEach(toggle);
        return false;
      }
      toggle(cell);
      done.push(cell);
      for (const mirror of mirrors) {
        wanted.push(mirror(cell));
        // The images of the cell that stays have to stay, so their squares flip something else.
        for (const image of others.map(mirror)) {
          const rivals = choicesAt(image);
          if (rivals.some((rival) => isSame(rival, image)))
            wanted.push(...rivals.filter((rival) => !isSame(rival, image)));
        }
      }
    }
    return true;
  }

  for (let row = lattice.top; row < drawing.height; row += 2) {
    for (let word = 0; word < drawing.wordsPerRow; word++) {
      const [upper, lower] = [
        cellWord(drawing, row, word, moved),
        cellWord(drawing, row + 1, word, moved),
      ];
      for (let rest = misfitsAmong(upper, lower); rest !== 0; rest &= rest - 1) {
        const choices = choicesAt([row, lattice.left + 32 * word + lowestBit(rest)]);
        if (!choices.some(isFlipped) && !choices.some(tryFlipping)) return undefined;
      }
    }
  }
  return canvas;
}

function isSame(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}
