import { parameterCount } from '@p/io/for-kit';
import { arrayOf, checkFunction, checkIterable, checkLast } from './checks.ts';
import { packedOrder } from './packed-order.ts';
import { checkRank, compareRanks, type Rank } from './ranks.ts';

/** For up to so many items, making a typed array takes longer than an ordinary sort. */
const FEW_ITEMS = 50;
/** The sign of `compareRanks(a, b)` when `a` is the better one. */
const LOWEST_WINS = -1;
const HIGHEST_WINS = 1;
const DESCENDING_ADVICE = 'for the highest first, negate the key or reverse the result';
const TIE_BREAK_ADVICE = 'to break ties, let the score be a tuple';

/**
 * A new array of the items, from the lowest key up. Items that tie keep their order. A key may be a tuple,
 * in which the first item that differs decides.
 * @example
 * sortBy(['bb', 'c', 'ab'], (word) => [-word.length, word]) // ['ab', 'bb', 'c']
 */
export function sortBy<T>(items: Iterable<T>, key: (item: T) => Rank): T[];
export function sortBy<T>(items: Iterable<T>, key: (item: T) => Rank, extra?: unknown): T[] {
  checkLast(extra, 'sortBy(items, key)', DESCENDING_ADVICE);
  const all = arrayOf(items, 'sortBy(items, key)');
  checkKey(key, 'sortBy(items, key)');
  const ranks = all.map((item) => checkRank(key(item)));
  const quickOrder = ranks.length > FEW_ITEMS ? packedOrder(ranks) : undefined;
  const order = quickOrder ?? comparedOrder(ranks);
  return order.map((index) => all[index]!);
}

/** Refuses a comparator, `(a, b) => …`, which as a key would give a wrong order and no error. */
function checkKey(key: (item: never) => Rank, call: string): void {
  checkFunction(key, call);
  if (parameterCount(key) < 2) return;
  throw new TypeError(
    `${call} takes a function of one parameter, not a comparator or another of more; write (item) => …, or items.toSorted(comparator)`,
  );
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
export function minBy<T>(items: Iterable<T>, score: (item: T) => Rank): T;
export function minBy<T>(items: Iterable<T>, score: (item: T) => Rank, extra?: unknown): T {
  checkLast(extra, 'minBy(items, score)', TIE_BREAK_ADVICE);
  return bestBy(items, score, LOWEST_WINS, 'minBy(items, score)');
}

/**
 * The first item with the highest score, which may be a tuple. Throws if there is no item.
 * @example
 * maxBy(['ab', 'c'], (word) => word.length) // 'ab'
 */
export function maxBy<T>(items: Iterable<T>, score: (item: T) => Rank): T;
export function maxBy<T>(items: Iterable<T>, score: (item: T) => Rank, extra?: unknown): T {
  checkLast(extra, 'maxBy(items, score)', TIE_BREAK_ADVICE);
  return bestBy(items, score, HIGHEST_WINS, 'maxBy(items, score)');
}

function bestBy<T>(items: Iterable<T>, score: (item: T) => Rank, sign: number, call: string): T {
  checkIterable(items, call);
  checkKey(score, call);
  let best: T | undefined;
  let bestScore: Rank | undefined;
  for (const item of items) {
    const itemScore = checkRank(score(item));
    if (bestScore !== undefined && sign * compareRanks(itemScore, bestScore) <= 0) continue;
    best = item;
    bestScore = itemScore;
  }
  if (bestScore === undefined) throw new RangeError('there is no item to choose from');
  return best as T;
}
