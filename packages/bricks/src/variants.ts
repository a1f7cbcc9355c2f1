// The classic method, written to be read: try all four shifts, and look each square up in a table.
import { type Implementation, OptionError, resolveOptions } from '@p/puzzle';
import { type BricksOptions, options, writtenSymbols } from './options.ts';
import { readShape } from './read/index.ts';
import { isFilled, type Shape, topLeft } from './shape.ts';

/** The squares of bricks 1 to 7, in reading order. */
const BRICKS = ['0000', '..00', '00..', '.000', '0.00', '00.0', '000.'];

interface Cover {
  rows: string[][];
  bricks: number;
}

export const variants = {
  offsets: {
    part1: (input, given) =>
      cheapestCover(input, given)
        ?.rows.map((row) => row.join(''))
        .join('\n') ?? null,
    part2: (input, given) => cheapestCover(input, given)?.bricks ?? null,
  },
} satisfies Record<string, Implementation>;

function cheapestCover(input: string, given?: BricksOptions): Cover | null {
  const settings = resolveOptions(options, given);
  if (settings.nearest || settings.smooth)
    throw new OptionError('the variant offsets does not do --nearest or --smooth');
  const [shape, symbols] = [readShape(input, settings), writtenSymbols(settings)];
  // The lattice that starts at the topmost filled row goes first, so it wins a tie.
  const aligned = topLeft(shape).top % 2;
  let best: Cover | null = null;
  for (const up of [aligned, 1 - aligned]) {
    for (const back of [0, 1]) {
      const cover = coverFrom(shape, -up, -back, symbols);
      if (cover && (!best || cover.bricks < best.bricks)) best = cover;
    }
  }
  return best;
}

function coverFrom(shape: Shape, top: number, left: number, symbols: string): Cover | null {
  const emptyRow = (): string[] => new Array<string>(shape.width).fill(symbols.charAt(0));
  const cover = { rows: Array.from({ length: shape.height }, emptyRow), bricks: 0 };
  for (let row = top; row < shape.height; row += 2) {
    for (let column = left; column < shape.width; column += 2) {
      const cells = [row, row + 1].flatMap((y) => [column, column + 1].map((x) => ({ y, x })));
      const square = cells.map(({ y, x }) => (isFilled(shape, y, x) ? '0' : '.')).join('');
      if (square === '....') continue;
      const brick = BRICKS.indexOf(square) + 1;
      if (brick === 0) return null;
      cover.bricks++;
      cells.forEach(({ y, x }, corner) => {
        if (square[corner] === '0') cover.rows[y]![x] = symbols.charAt(brick + 1);
      });
    }
  }
  return cover;
}
