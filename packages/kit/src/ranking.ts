import { arrayOf, checkFunction, checkIterable } from './checks.ts';
import { packedOrder } from './packed-order.ts';
import { checkRank, compareRanks, type Rank } from './ranks.ts';

/** For so few, making a typed array takes longer than the sort. */
const FEW_ITEMS = 50;

/**
 * A new array of the items, from the lowest key up. Items that tie keep their order. A key may be a tuple,
 * in which the first item that differs decides.
 * @example
 * sortBy(['bb', 'c', 'ab'], (word) => [-word.length, word]) // ['ab', 'bb', 'c']
 */
export function sortBy<T>(items: Iterable<T>, key: (item: T) => Rank): T[] {
  const all = arrayOf(items, 'sortBy(items, key)');
  checkFunction(key, 'sortBy(items, key)');
  const ranks = all.map((item) => checkRank(key(item)));
  const order = (ranks.length > FEW_ITEMS && packedOrder(ranks)) || comparedOrder(ranks);
  return order.map((index) => all[index]!);
}

function comparedOrder(ranks: Rank[]): number[] {
  const order = ranks.map((_, index) => index);
  return order.sort((a, b) => compareRanks(ranks[a]!, ranks[b]!));
}

/**
 * The first item with the lowest score, which may be a tuple. Throws if there is no item.
 * @example
 * minBy(['ab', 'c'], (word) => word.length) // 'c'
 * minBy([[2, 0], [1, 5], [1, 3]], (cell) => cell) // [1, 3]
 */
export function minBy<T>(items: Iterable<T>, score: (item: T) => Rank): T {
  return bestBy(items, score, -1, 'minBy(items, score)');
}

/**
 * The first item with the highest score, which may be a tuple. Throws if there is no item.
 * @example
 * maxBy(['ab', 'c'], (word) => word.length) // 'ab'
 */
export function maxBy<T>(items: Iterable<T>, score: (item: T) => Rank): T {
  return bestBy(items, score, 1, 'maxBy(items, score)');
}

function bestBy<T>(items: Iterable<T>, score: (item: T) => Rank, sign: number, call: string): T {
  checkIterable(items, call);
  checkFunction(score, call);
  let best: T | undefined;
  let bestScore: Rank | undefined;
  for (const item of items) {
    const own = checkRank(score(item));
    if (bestScore !== undefined && sign * compareRanks(own, bestScore) <= 0) continue;
    best = item;
    bestScore = own;
  }
  if (bestScore === undefined) throw new RangeError('there is no item to choose from');
  return best as T;
}
