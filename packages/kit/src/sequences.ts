import { withoutCallbackExtras } from './callbacks.ts';

/**
 * Whole numbers up to, but not including, the end.
 * @example
 * range(3) // [0, 1, 2]
 * range(9, 0, -4) // [9, 5, 1]
 */
export function range(
  ...bounds: [end: number] | [start: number, end: number, step?: number]
): number[] {
  const isEndOnly = withoutCallbackExtras(bounds).length === 1;
  const start = isEndOnly ? 0 : bounds[0];
  const end = isEndOnly ? bounds[0] : bounds[1]!;
  const step = isEndOnly ? 1 : (bounds[2] ?? 1);
  if (
    !Number.isSafeInteger(start) ||
    !Number.isSafeInteger(end) ||
    !Number.isSafeInteger(step) ||
    step === 0
  ) {
    throw new RangeError(
      `range needs whole numbers, and a step that is not 0: ${bounds.join(', ')}`,
    );
  }
  const numbers = new Array<number>(Math.max(0, Math.ceil((end - start) / step)));
  for (let index = 0; index < numbers.length; index++) numbers[index] = start + index * step;
  return numbers;
}

/**
 * Each run of `size` neighbours.
 * @example
 * windows([1, 2, 3], 2) // [[1, 2], [2, 3]]
 */
export function windows<T>(items: Iterable<T>, size: number): T[][] {
  const all = arrayOf(items);
  return slices(all, checkSize(size, 1), 1, all.length - size + 1);
}

/**
 * Cut into pieces of `size`, of which the last may be short.
 * @example
 * chunks([1, 2, 3], 2) // [[1, 2], [3]]
 */
export function chunks<T>(items: Iterable<T>, size: number): T[][] {
  const all = arrayOf(items);
  return slices(all, checkSize(size, 1), size, all.length);
}

function slices<T>(all: readonly T[], size: number, step: number, end: number): T[][] {
  const found: T[][] = [];
  for (let start = 0; start < end; start += step) found.push(all.slice(start, start + size));
  return found;
}

/**
 * Side by side, as far as the shortest goes.
 * @example
 * zip([1, 2], 'ab') // [[1, 'a'], [2, 'b']]
 */
export function zip<Row extends unknown[]>(
  ...columns: { [At in keyof Row]: Iterable<Row[At]> }
): Row[] {
  const rows: unknown[][] = [];
  const [first, second] = columns as unknown[];
  if (columns.length === 2 && Array.isArray(first) && Array.isArray(second)) {
    const both = new Array<unknown[]>(Math.min(first.length, second.length));
    for (let at = 0; at < both.length; at++) both[at] = [first[at], second[at]];
    return both as Row[];
  }
  const iterators = columns.map((column: Iterable<unknown>) => column[Symbol.iterator]());
  while (iterators.length > 0) {
    const row: unknown[] = [];
    for (let at = 0, step; at < iterators.length && !(step = iterators[at]!.next()).done; at++)
      row.push(step.value);
    if (row.length < iterators.length) break;
    rows.push(row);
  }
  return rows as Row[];
}

/**
 * The first item with the lowest score. Throws if there is none.
 * @example
 * minBy(['ab', 'c'], (word) => word.length) // 'c'
 */
export function minBy<T>(items: Iterable<T>, score: (item: T) => number | bigint): T {
  return bestBy(items, score, true);
}

/**
 * The first item with the highest score. Throws if there is none.
 * @example
 * maxBy(['ab', 'c'], (word) => word.length) // 'ab'
 */
export function maxBy<T>(items: Iterable<T>, score: (item: T) => number | bigint): T {
  return bestBy(items, score, false);
}

function bestBy<T>(items: Iterable<T>, score: (item: T) => number | bigint, isLowest: boolean): T {
  let best: T | undefined;
  let bestScore: number | bigint | undefined;
  for (const item of items) {
    const own = score(item);
    if (
      typeof own === 'number' ? own !== own : typeof own !== 'bigint' && Number.isNaN(Number(own))
    ) {
      throw new RangeError(`a score is ${own}`);
    }
    if (bestScore !== undefined && (isLowest ? own >= bestScore : own <= bestScore)) continue;
    best = item;
    bestScore = own;
  }
  if (bestScore === undefined) throw new RangeError('there is no item to choose from');
  return best as T;
}

function arrayOf<T>(items: Iterable<T>): readonly T[] {
  return Array.isArray(items) ? (items as T[]) : [...items];
}

export function checkSize(size: number, least: number): number {
  if (Number.isInteger(size) && size >= least) return size;
  throw new RangeError(`the size has to be a whole number from ${least} up, not ${size}`);
}
