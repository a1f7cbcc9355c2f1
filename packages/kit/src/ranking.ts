import { arrayOf, checkFunction, checkIterable, checkLast } from './checks.ts';
import { product, sum } from './numbers/totals.ts';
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
  if (key.length !== 2 || worksWithOneArgument(key)) return;
  throw new TypeError(
    `${call} takes a function of one item, not a comparator; write (item) => item.size, or items.toSorted(comparator)`,
  );
}

/**
 * Whether a function of two parameters can do without the second, as `parseInt` and a grid's `get`
 * can. For a function of the player's, this is a guess from its source.
 */
function worksWithOneArgument(key: (item: never) => Rank): boolean {
  // A function without a name was written for this call, so it expects both arguments from us.
  if (key.name === '') return false;
  if (key === sum || key === product) return true;
  const source = String(key);
  if (source.includes('[native code]')) return true;
  const secondParameter = /^[^(]*\([^()]*,\s*(\w+)[\s,]*\)/.exec(source)?.[1];
  return secondParameter !== undefined && testsForMissing(source, secondParameter);
}

/** Whether the source asks anywhere if the parameter was given. The examples call it `b`. */
function testsForMissing(source: string, name: string): boolean {
  const patterns = [
    // !b, typeof b
    String.raw`(!|typeof )${name}\b(?![.[])`,
    // b ?? 1, b ||= 1, b === undefined
    String.raw`\b${name}\s*(\?\?|\|\|=|[!=]==?\s*(undefined|void|null))`,
    // return b ? 1 : 2, (b && 1), = b || 1
    String.raw`([(=]|=>|return)\s*${name}\s*(\?|&&|\|\|)`,
    // if (b)
    String.raw`if\s*\(${name}\)`,
  ];
  return new RegExp(patterns.join('|')).test(source);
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
