import { resolveOptions } from '@p/puzzle';
import { brickOf, CORNERS, repaired } from '../bricks.ts';
import { bestCover, type Fit, fitOn, lattices } from '../cover.ts';
import { explainShape } from '../explain.ts';
import { type BricksOptions, options } from '../options.ts';
import { parseShape } from '../parse.ts';
import { patternAt } from '../shape.ts';

/** What the views draw: a cover, or else the bare shape and why it has none. */
export interface Plan extends Fit {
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

export const KINDS = ['blocks', 'slabs', 'stairs'] as const;
export type Kind = (typeof KINDS)[number];

export function planOf(input: string, given?: BricksOptions): Plan {
  const { symbols, nearest } = resolveOptions(options, given);
  const shape = parseShape(input, symbols);
  return (
    bestCover(shape, nearest) ?? {
      ...fitOn(shape, lattices(shape)[0]!),
      noCover: `No cover.\n${explainShape(shape, symbols)}`,
    }
  );
}

/** The squares of the lattice, a row at a time. */
export function* squareRows({ shape, top, left, noCover }: Plan): Generator<Square[], void> {
  for (let row = top; row < shape.height; row += 2) {
    const squares: Square[] = [];
    for (let column = left; column < shape.width; column += 2) {
      const found = patternAt(shape, row, column);
      const pattern = noCover ? found : repaired(found);
      squares.push({ row, column, pattern, flipped: found ^ pattern });
    }
    yield squares;
  }
}

/** The cell of a square that differs from the input, if one does. */
export function flippedCell(square: Square): { row: number; column: number } | undefined {
  const corner = CORNERS.find(({ bit }) => bit === square.flipped);
  return corner && { row: square.row + corner.down, column: square.column + corner.right };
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
