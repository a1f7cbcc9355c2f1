import { resolveOptions } from '@p/puzzle';
import { buildOf } from './build.ts';
import { formatCover } from './format.ts';
import { type BricksOptions, options, writtenSymbols } from './options.ts';
import { readShape } from './read/index.ts';

/** The cover with the fewest bricks, or null if there is none. */
export function part1(input: string, given?: BricksOptions): string | null {
  const settings = resolveOptions(options, given);
  const build = buildOf(readShape(input, settings), settings);
  return build ? formatCover(build, writtenSymbols(settings)) : null;
}

/** The number of bricks in that cover, or null. */
export function part2(input: string, given?: BricksOptions): number | null {
  const settings = resolveOptions(options, given);
  return buildOf(readShape(input, settings), settings)?.bricks ?? null;
}
