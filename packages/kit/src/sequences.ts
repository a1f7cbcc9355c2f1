/* eslint-disable prefer-rest-params -- see checkArgumentCount */
import { asCallback, checkNoMore, columnsOf, describe, wrongCall } from '@p/io/for-kit';
import {
  arrayOf,
  checkArgumentCount,
  checkIterable,
  checkLast,
  checkSize,
  withoutCallbackExtras,
} from './checks.ts';
import { areEqual, type Loose } from './values/value.ts';

const STEP_ADVICE = 'for a step, write windows(items, size).filter((_, at) => at % step === 0)';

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
      `range needs whole numbers, and a step that is not 0: ${bounds.map((bound) => describe(bound)).join(', ')}`,
    );
  }
  const numbers = new Array<number>(Math.max(0, Math.ceil((end - start) / step)));
  for (let index = 0; index < numbers.length; index++) numbers[index] = start + index * step;
  return numbers;
}

/**
 * Every run of `size` items in a row. The runs overlap.
 * @example
 * windows([1, 2, 3], 2) // [[1, 2], [2, 3]]
 */
export function windows<T>(items: Iterable<T>, size: number): T[][];
export function windows<T>(items: Iterable<T>, size: number, extra?: unknown): T[][] {
  checkLast(extra, 'windows(items, size)', STEP_ADVICE);
  const all = arrayOf(items, 'windows(items, size)');
  return slices(all, checkSize(size, 1), 1, all.length - size + 1);
}

/**
 * The items, cut into pieces of `size`. The last piece may be shorter.
 * @example
 * chunks([1, 2, 3], 2) // [[1, 2], [3]]
 */
export function chunks<T>(items: Iterable<T>, size: number): T[][];
export function chunks<T>(items: Iterable<T>, size: number, extra?: unknown): T[][] {
  checkLast(extra, 'chunks(items, size)', STEP_ADVICE);
  const all = arrayOf(items, 'chunks(items, size)');
  return slices(all, checkSize(size, 1), size, all.length);
}

/** Slices of `size` items that start `step` apart, at the indices below `end`. */
function slices<T>(all: readonly T[], size: number, step: number, end: number): T[][] {
  const found: T[][] = [];
  for (let start = 0; start < end; start += step) found.push(all.slice(start, start + size));
  return found;
}

/**
 * The first items of all lists, then the second items, and so on, until the shortest list ends.
 * @example
 * zip([1, 2], 'ab') // [[1, 'a'], [2, 'b']]
 */
export function zip<Row extends unknown[]>(
  ...columns: { [At in keyof Row]: Iterable<Row[At]> }
): Row[] {
  const [first, second] = columns as unknown[];
  // Two arrays are the usual case, and need no iterators.
  if (columns.length === 2 && Array.isArray(first) && Array.isArray(second)) {
    const both = new Array<unknown[]>(Math.min(first.length, second.length));
    for (let at = 0; at < both.length; at++) both[at] = [first[at], second[at]];
    return both as Row[];
  }
  if (columns.length === 1 && isListOfLists(first)) {
    throw new TypeError('zip got one list of lists; write zip(...lists), or transpose(rows)');
  }
  const iterators = columns.map((column: Iterable<unknown>) =>
    checkIterable(column, 'zip(list, list)')[Symbol.iterator](),
  );
  return zipIterators(iterators) as Row[];
}

function isListOfLists(given: unknown): boolean {
  if (!Array.isArray(given) || given.length < 2 || !Array.isArray(given[0])) return false;
  return given.every((list) => Array.isArray(list) || typeof list === 'string');
}

function zipIterators(iterators: Iterator<unknown>[]): unknown[][] {
  const rows: unknown[][] = [];
  if (iterators.length === 0) return rows;
  while (true) {
    const row: unknown[] = [];
    for (let at = 0; at < iterators.length; at++) {
      const step = iterators[at]!.next();
      if (step.done) return rows;
      row.push(step.value);
    }
    rows.push(row);
  }
}

/**
 * The columns of rows that have one length. A line of text is a row of its characters.
 * @example
 * transpose([[1, 2, 3], [4, 5, 6]]) // [[1, 4], [2, 5], [3, 6]]
 */
export function transpose<T>(rows: Iterable<Iterable<T>>): T[][];
export function transpose<T>(rows: Iterable<Iterable<T>>, extra?: unknown): T[][] {
  if (typeof rows === 'string') throw wrongCall('transpose takes rows', rows, 'write lines(text)');
  checkNoMore(extra, 'transpose takes one list of rows');
  const all = arrayOf(rows, 'transpose(rows)').map((row) => arrayOf(row, 'each row of transpose'));
  if (all.length === 0) return [];
  const ragged = all.findIndex((row) => row.length !== all[0]!.length);
  if (ragged < 0) return columnsOf(all);
  throw new RangeError(
    `row ${ragged} has ${all[ragged]!.length} items, and the first has ${all[0]!.length}; to stop at the shortest, write zip(...rows)`,
  );
}

/**
 * How many items pass a test, or are equal to a value.
 * @example
 * count([1, 2, 3], (n) => n > 1) // 2
 * count('a.a', 'a') // 2
 */
export function count<T>(
  items: Iterable<T>,
  sought: NoInfer<Loose<T>> | ((item: T, index: number) => unknown),
): number;
/**
 * How many items there are, as in a sequence that is made lazily.
 * @example
 * count(pairs('abc')) // 3
 */
export function count(items: Iterable<unknown>): number;
export function count(
  items: Iterable<unknown>,
  sought: unknown = undefined,
  extra: unknown = undefined,
): number {
  checkIterable(items, 'count(items, test)');
  // With three arguments this is a callback of `map`, and the second is only an index.
  const hasSought = arguments.length === 2;
  if (extra !== undefined) checkArgumentCount(arguments, 1, 'count(items, test)');
  const test = typeof sought === 'function' ? asCallback(sought as Test) : equalTo(sought);
  let found = 0;
  let index = 0;
  for (const item of items) {
    if (!hasSought || test(item, index)) found++;
    index++;
  }
  if (found === 0 && hasSought && typeof sought !== 'function') checkFindable(items, sought);
  return found;
}

type Test = (item: unknown, index: number) => unknown;

function equalTo(sought: unknown): Test {
  return (item) => areEqual(item, sought);
}

/**
 * Refuses a value of another type than the items, since its count of 0 would look like an answer.
 */
function checkFindable(items: Iterable<unknown>, sought: unknown): void {
  if (typeof items === 'string' && (typeof sought !== 'string' || [...sought].length !== 1)) {
    throw wrongCall(
      'in text, count looks for one character',
      sought,
      'or write text.split(it).length - 1',
    );
  }
  let sample: unknown;
  for (const item of items) {
    if (typeof item === typeof sought) return;
    sample ??= item;
  }
  if (sample === undefined || sample === null || sought === undefined || sought === null) return;
  throw wrongCall(
    `the list holds values like ${describe(sample)}`,
    sought,
    'a test may be a function',
  );
}
