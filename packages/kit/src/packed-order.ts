// A typed array sorts several times as fast as an array, as it calls no function. So where ranks are
// integers, or tuples of as many, each becomes the digits of one number, with its index as the last digit.
import type { Rank } from './ranks.ts';

/** The indices of the ranks, from the lowest up. Undefined if the ranks do not fit such numbers. */
export function packedOrder(ranks: Rank[]): number[] | undefined {
  const first = ranks[0];
  const length = typeof first === 'object' ? first.length : undefined;
  // With no place to look at, nothing below would notice that the other tuples are longer.
  if (length === 0) return undefined;
  const packed = new Float64Array(ranks.length);
  let limit = ranks.length;
  for (let place = 0; place < (length ?? 1); place++) {
    const digits = digitsAt(ranks, place, length);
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

/** `length` is that of each tuple, or undefined for plain numbers. */
function digitsAt(
  ranks: Rank[],
  place: number,
  length: number | undefined,
): Float64Array | undefined {
  const digits = new Float64Array(ranks.length);
  for (let index = 0; index < ranks.length; index++) {
    const rank = ranks[index]!;
    const isTuple = typeof rank === 'object';
    const digit = isTuple ? rank[place] : rank;
    if ((isTuple ? rank.length : undefined) !== length || !Number.isInteger(digit))
      return undefined;
    digits[index] = digit as number;
  }
  return digits;
}
