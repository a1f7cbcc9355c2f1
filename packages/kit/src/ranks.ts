// What things are sorted by.
import { describe, isList, wrongCall } from '@p/io/for-kit';

/** Text is in the order of `<`, and false comes before true. In a tuple, the first item that differs decides. */
export type Rank = number | bigint | string | boolean | readonly Rank[];

export function checkRank<T extends Rank>(rank: T): T {
  if (typeof rank === 'number' && !Number.isNaN(rank)) return rank;
  if (isList(rank)) {
    for (let at = 0; at < rank.length; at++) checkRank(rank[at] as Rank);
  } else if (typeof rank !== 'string' && typeof rank !== 'bigint' && typeof rank !== 'boolean') {
    const { message } = wrongCall('things are ranked by a number, text or a tuple of those', rank);
    throw new RangeError(message);
  }
  return rank;
}

/** Negative if `a` comes first, positive if `b` does, and 0 for a tie. */
export function compareRanks(a: Rank, b: Rank): number {
  if (typeof a === 'number' && typeof b === 'number') {
    // Numbers are the usual ranks, so they are compared here, without a further call.
    if (a < b) return -1;
    return a > b ? 1 : 0;
  }
  if (typeof a === 'object' && typeof b === 'object') return compareTuples(a, b);
  const isText = typeof a === 'string';
  if (typeof a === 'object' || typeof b === 'object' || isText !== (typeof b === 'string')) {
    throw new TypeError(`${describe(a)} and ${describe(b)} have no order; rank all by one type`);
  }
  const order = compareSimple(a, b);
  if (isText) checkNumerals(a, b as string, order);
  return order;
}

function compareSimple(a: Exclude<Rank, object>, b: Exclude<Rank, object>): number {
  if (a < b) return -1;
  return a > b ? 1 : 0;
}

function compareTuples(a: readonly Rank[], b: readonly Rank[]): number {
  const shorter = Math.min(a.length, b.length);
  for (let at = 0; at < shorter; at++) {
    if (a[at] !== b[at]) {
      const order = compareRanks(a[at]!, b[at]!);
      if (order !== 0) return order;
    }
  }
  return a.length - b.length;
}

/** As text, '10' comes before '9'. That nearly always means a forgotten `Number`, so it throws. */
function checkNumerals(a: string, b: string, order: number): void {
  if (!isNumeral(a) || !isNumeral(b)) return;
  const numbersAgree = order * (Number(a) - Number(b)) >= 0;
  if (numbersAgree) return;
  throw new TypeError(
    `${describe(a)} and ${describe(b)} are numbers in text; rank by Number(text), or by [...text] for the order of a dictionary`,
  );
}

function isNumeral(text: string): boolean {
  // A word fails the first test, which is much cheaper than the pattern.
  return text.charCodeAt(0) <= '9'.charCodeAt(0) && /^-?\d+(\.\d+)?$/.test(text);
}
