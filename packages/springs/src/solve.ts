import { InputError } from '@p/io';
import { resolveOptions } from '@p/puzzle';
import { countRow } from './count.ts';
import { options, type SpringsOptions } from './options.ts';
import { forEachRow } from './parse.ts';

/** The sum of the rows' arrangement counts. */
export function part1(input: string): bigint {
  return total(input, 1);
}

/** The same after unfolding each row into `unfold` copies. */
export function part2(input: string, given?: SpringsOptions): bigint {
  return total(input, resolveOptions(options, given).unfold);
}

/** The arrangements of one row: `countArrangements('?#??.??', [2, 1])` is `5n`. */
export function countArrangements(springs: string, sizes: readonly number[], unfold = 1): bigint {
  if (/\s/.test(springs)) throw new InputError('expected one row, without its sizes');
  return part2(`${springs} ${sizes.join(',') || 0}`, { unfold });
}

function total(input: string, copies: number): bigint {
  // Counts gather in a number, and spill into the bigint just before it would round.
  let small = 0;
  let large = 0n;
  forEachRow(input, copies, (row) => {
    const count = countRow(row, copies);
    if (typeof count === 'number' && small + count <= Number.MAX_SAFE_INTEGER) small += count;
    else large += BigInt(count);
  });
  return large + BigInt(small);
}
