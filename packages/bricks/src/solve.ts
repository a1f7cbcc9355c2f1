import { resolveOptions } from '@p/puzzle';
import { bestCover } from './cover.ts';
import { formatCover } from './format.ts';
import { type BricksOptions, options } from './options.ts';
import { parseShape } from './parse.ts';

/** The cover with the fewest bricks, or null if there is none. */
export function part1(input: string, given?: BricksOptions): string | null {
  const { symbols, nearest } = resolveOptions(options, given);
  const cover = bestCover(parseShape(input, symbols), nearest);
  return cover && formatCover(cover, symbols);
}

/** The number of bricks in that cover, or null. */
export function part2(input: string, given?: BricksOptions): number | null {
  const { symbols, nearest } = resolveOptions(options, given);
  return bestCover(parseShape(input, symbols), nearest)?.bricks ?? null;
}
