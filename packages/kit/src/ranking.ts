import { arrayOf, checkFunction, checkIterable, checkLast } from './checks.ts';
import { product, sum } from './numbers/totals.ts';
import { packedOrder } from './packed-order.ts';
import { checkRank, compareRanks, type Rank } from './ranks.ts';

/** For so few, making a typed array takes longer than the sort. */
const FEW_ITEMS = 50;
const DESCENDING = 'for the highest first, negate the key or reverse the result';
const TIE_BREAK = 'to break ties, let the score be a tuple';

/**
 * A new array of the items, from the lowest key up. Items that tie keep their order. A key may be a tuple,
 * in which the first item that differs decides.
 * @example
 * sortBy(['bb', 'c', 'ab'], (word) => [-word.length, word]) // ['ab', 'bb', 'c']
 */
export function sortBy<T>(items: Iterable<T>, key: (item: T) => Rank): T[];
export function sortBy<T>(items: Iterable<T>, key: (item: T) => Rank, extra?: unknown): T[] {
  checkLast(extra, 'sortBy(items, key)', DESCENDING);
  const all = arrayOf(items, 'sortBy(items, key)');
  checkKey(key, 'sortBy(items, key)');
  const ranks = all.map((item) => checkRank(key(item)));
  const order = (ranks.length > FEW_ITEMS && packedOrder(ranks)) || comparedOrder(ranks);
  return order.map((index) => all[index]!);
}

function checkKey(key: (item: never) => Rank, call: string): void {
  checkFunction(key, call);
  if (key.length !== 2 || mayTakeOne(key)) return;
  throw new TypeError(
    `${call} takes a function of one item, not a comparator; write (item) => item.size, or items.toSorted(comparator)`,
  );
}

/** For a function of two parameters, such as `parseInt`, a grid's `get`, or one that tests for its second. */
function mayTakeOne(key: (item: never) => Rank): boolean {
  // One that is written in the call has no other caller to give it a second argument.
  if (key.name === '') return false;
  if (key === sum || key === product) return true;
  const source = String(key);
  if (source.includes('[native code]')) return true;
  const second = /^[^(]*\([^()]*,\s*(\w+)[\s,]*\)/.exec(source)?.[1];
  if (second === undefined) return false;
  const testBefore = String.raw`(!|typeof )${second}\b(?![.[])`;
  const testAfter = String.raw`\b${second}\s*(\?\?|\|\|=|[!=]==?\s*(undefined|void|null))`;
  const condition = String.raw`([(=]|=>|return)\s*${second}\s*(\?|&&|\|\|)|if\s*\(${second}\)`;
  return new RegExp(`${testBefore}|${testAfter}|${condition}`).test(source);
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
  checkLast(extra, 'minBy(items, score)', TIE_BREAK);
  return bestBy(items, score, -1, 'minBy(items, score)');
}

/**
 * The first item with the highest score, which may be a tuple. Throws if there is no item.
 * @example
 * maxBy(['ab', 'c'], (word) => word.length) // 'ab'
 */
export function maxBy<T>(items: Iterable<T>, score: (item: T) => Rank): T;
export function maxBy<T>(items: Iterable<T>, score: (item: T) => Rank, extra?: unknown): T {
  checkLast(extra, 'maxBy(items, score)', TIE_BREAK);
  return bestBy(items, score, 1, 'maxBy(items, score)');
}

function bestBy<T>(items: Iterable<T>, score: (item: T) => Rank, sign: number, call: string): T {
  checkIterable(items, call);
  checkKey(score, call);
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
