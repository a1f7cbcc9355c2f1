import { resolveOptions } from '@p/puzzle';
import { brickOf, CORNERS } from '../bricks.ts';
import { buildOf } from '../build.ts';
import { fitOn, lattices, squareAround } from '../cover.ts';
import { explainShape } from '../explain.ts';
import type { Build } from '../fit/canvas.ts';
import { type BricksOptions, options, writtenSymbols } from '../options.ts';
import { readShape } from '../read/index.ts';
import { boundsOf, patternAt } from '../shape.ts';

/** What the views draw: a cover, or else the bare shape and why it has none. */
export interface Plan extends Build {
  noCover?: string;
}

export interface Square {
  row: number;
  column: number;
  /** The cells that are drawn. */
  pattern: number;
  /** The cells that differ from the input. */
  flipped: number;
}

/** The squares that the bricks span: the top left cell of the first, and how many there are each way. */
export type Extent = Record<'top' | 'left' | 'columns' | 'layers', number>;

export const KINDS = ['blocks', 'slabs', 'stairs'] as const;
export type Kind = (typeof KINDS)[number];

export function planOf(input: string, given?: BricksOptions): Plan {
  const settings = resolveOptions(options, given);
  const drawing = readShape(input, settings);
  return (
    buildOf(drawing, settings) ?? {
      ...fitOn(drawing, lattices(drawing)[0]!),
      drawing,
      margin: 0,
      noCover: `No cover.\n${explainShape(drawing, writtenSymbols(settings))}`,
    }
  );
}

export function extentOf(plan: Plan): Extent {
  const { top, left, bottom, right } = boundsOf(plan.shape);
  if (bottom < 0) return { top: 0, left: 0, columns: 0, layers: 0 };
  const [row, column] = squareAround(plan, top, left);
  return {
    top: row,
    left: column,
    columns: ((right - column) >> 1) + 1,
    layers: ((bottom - row) >> 1) + 1,
  };
}

/** The squares of the lattice, a row at a time. */
export function* squareRows({
  shape,
  top,
  left,
  drawing,
  margin,
}: Plan): Generator<Square[], void> {
  for (let row = top; row < shape.height; row += 2) {
    const squares: Square[] = [];
    for (let column = left; column < shape.width; column += 2) {
      const pattern = patternAt(shape, row, column);
      squares.push({
        row,
        column,
        pattern,
        flipped: pattern ^ patternAt(drawing, row, column - margin),
      });
    }
    yield squares;
  }
}

/** The cells of these squares that differ from the input. */
export function flippedIn(squares: Square[]): { row: number; column: number; isAdded: boolean }[] {
  const changed = squares.filter(({ flipped }) => flipped !== 0);
  return changed.flatMap(({ row, column, pattern, flipped }) =>
    CORNERS.filter(({ bit }) => bit & flipped).map(({ bit, down, right }) => ({
      row: row + down,
      column: column + right,
      isAdded: (pattern & bit) !== 0,
    })),
  );
}

export function kindOf(pattern: number): Kind | undefined {
  const brick = brickOf(pattern);
  return brick <= 0 ? undefined : brick === 1 ? 'blocks' : brick <= 3 ? 'slabs' : 'stairs';
}

export function countKinds(plan: Plan): Record<Kind, number> {
  const counts = { blocks: 0, slabs: 0, stairs: 0 };
  for (const squares of squareRows(plan)) {
    for (const { pattern } of squares) {
      const kind = kindOf(pattern);
      if (kind) counts[kind]++;
    }
  }
  return counts;
}
