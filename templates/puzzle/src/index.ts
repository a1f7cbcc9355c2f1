// @p/io has the usual parsers: lines, blocks, ints, uints, digits, words and grid.
import type { Answer } from '@p/puzzle';

export function part1(_input: string): Answer {
  return undefined;
}

export function part2(_input: string): Answer {
  return undefined;
}
