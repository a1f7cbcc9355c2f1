// A typed array sorts several times as fast as an array, since it calls no comparator. So if the ranks
// are all integers, or all tuples of integers of one length, each is packed into a single number.
// Its digits are the items of the tuple, less the lowest at that position, and then its own index:
//
//   index   rank      digits (bases 2, 3 and 3)   packed
//   0       [8, 5]    1, 0, 0                     (1 * 3 + 0) * 3 + 0 = 9
//   1       [7, 7]    0, 2, 1                     (0 * 3 + 2) * 3 + 1 = 7
//   2       [7, 5]    0, 0, 2                     (0 * 3 + 0) * 3 + 2 = 2
//
// Sorted, these are 2, 7 and 9, and their last digits give the order: 2, 1, 0.
import type { Rank } from './ranks.ts';

/** The indices of the ranks, from the lowest up. Undefined if the ranks do not fit such numbers. */
export function packedOrder(ranks: Rank[]): number[] | undefined {
  const first = ranks[0];
  const tupleLength = typeof first === 'object' ? first.length : undefined;
  // With no position to look at, nothing below would notice that the other tuples are longer.
  if (tupleLength === 0) return undefined;
  const packed = new Float64Array(ranks.length);
  let limit = ranks.length;
  for (let position = 0; position < (tupleLength ?? 1); position++) {
    const digits = digitsAt(ranks, position, tupleLength);
    if (!digits) return undefined;
    let lowest = Infinity;
    let highest = -Infinity;
    for (let index = 0; index < digits.length; index++) {
      lowest = Math.min(lowest, digits[index]!);
      highest = Math.max(highest, digits[index]!);
    }
    const base = highest - lowest + 1;
    limit *= base;
    if (!Number.isSafeInteger(limit)) return undefined;
    for (let index = 0; index < digits.length; index++) {
      packed[index] = packed[index]! * base + (digits[index]! - lowest);
    }
  }
  const count = ranks.length;
  for (let index = 0; index < count; index++) packed[index] = packed[index]! * count + index;
  packed.sort();
  return ranks.map((_, at) => packed[at]! % count);
}

/**
 * Each rank's item at this position, or undefined if some rank does not fit. `tupleLength` is
 * undefined if the ranks should be plain numbers.
 */
function digitsAt(
  ranks: Rank[],
  position: number,
  tupleLength: number | undefined,
): Float64Array | undefined {
  const digits = new Float64Array(ranks.length);
  for (let index = 0; index < ranks.length; index++) {
    const rank = ranks[index]!;
    const isTuple = typeof rank === 'object';
    const digit = isTuple ? rank[position] : rank;
    const ownLength = isTuple ? rank.length : undefined;
    if (ownLength !== tupleLength || !Number.isInteger(digit)) return undefined;
    digits[index] = digit as number;
  }
  return digits;
}
