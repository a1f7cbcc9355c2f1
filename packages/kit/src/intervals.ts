import { checkNoMore, describe, isList } from '@p/io/for-kit';
import { arrayOf } from './checks.ts';

/**
 * From `start` up to, but not including, `end`. So 2-4 is `[2, 5]`, and a length is `end - start`.
 * @example
 * merge([[2, 5], [5, 6]]) // [[2, 6]]
 */
export type Interval = [start: number, end: number];

/** Any arrays of numbers, so that those from `uints` need no cast. */
type Intervals = Iterable<readonly number[]>;

/**
 * Sorts the intervals, and joins those that overlap or touch.
 * @example
 * merge([[5, 7], [1, 3], [3, 4]]) // [[1, 4], [5, 7]]
 */
export function merge(intervals: Intervals): Interval[];
export function merge(intervals: Intervals, extra?: unknown): Interval[] {
  checkNoMore(extra, 'merge takes one list of intervals');
  return inOrder(intervals).map((interval) => [interval[0], interval[1]]);
}

/**
 * The intervals that both lists cover. Ends are not included.
 * @example
 * intersect([[1, 5]], [[3, 9]]) // [[3, 5]]
 */
export function intersect(these: Intervals, those: Intervals): Interval[];
export function intersect(these: Intervals, those: Intervals, extra?: unknown): Interval[] {
  checkNoMore(extra, 'intersect takes two lists of intervals');
  const first = inOrder(these);
  const second = inOrder(those);
  if (first.length === 1 && second.length === 1) {
    const start = Math.max(first[0]![0], second[0]![0]);
    const end = Math.min(first[0]![1], second[0]![1]);
    return start < end ? [[start, end]] : [];
  }
  const shared: Interval[] = [];
  let inFirst = 0;
  let inSecond = 0;
  while (inFirst < first.length && inSecond < second.length) {
    const ours = first[inFirst]!;
    const theirs = second[inSecond]!;
    const start = Math.max(ours[0], theirs[0]);
    const end = Math.min(ours[1], theirs[1]);
    if (start < end) shared.push([start, end]);
    // The one that ends sooner can overlap nothing more.
    if (ours[1] < theirs[1]) inFirst++;
    else inSecond++;
  }
  return shared;
}

/**
 * The intervals that the first list covers and the second does not. Ends are not included.
 * @example
 * subtract([[1, 9]], [[3, 5]]) // [[1, 3], [5, 9]]
 */
export function subtract(these: Intervals, those: Intervals): Interval[];
export function subtract(these: Intervals, those: Intervals, extra?: unknown): Interval[] {
  checkNoMore(extra, 'subtract takes two lists of intervals');
  const own = inOrder(these);
  const holes = inOrder(those);
  const pieces: Interval[] = [];
  let nextHole = 0;
  for (let at = 0; at < own.length; at++) {
    let start = own[at]![0];
    const end = own[at]![1];
    for (; nextHole < holes.length && holes[nextHole]![0] < end; nextHole++) {
      const hole = holes[nextHole]!;
      if (start < hole[0]) pieces.push([start, hole[0]]);
      start = Math.max(start, hole[1]);
      // This hole may reach into the next interval too.
      if (hole[1] > end) break;
    }
    if (start < end) pieces.push([start, end]);
  }
  return pieces;
}

/**
 * The same numbers as sorted intervals that do not touch, of which none is empty. A list that is
 * like that already is not copied.
 */
function inOrder(intervals: Intervals): readonly Readonly<Interval>[] {
  const all = arrayOf(intervals as Iterable<Interval>, 'work on intervals');
  let isInOrder = true;
  for (let at = 0; at < all.length; at++) {
    const interval = checkInterval(all[at]!);
    const isEmpty = interval[0] === interval[1];
    const isAfterPrevious = at === 0 || interval[0] > all[at - 1]![1];
    if (isEmpty || !isAfterPrevious) isInOrder = false;
  }
  return isInOrder ? all : joined(all);
}

function joined(all: readonly Readonly<Interval>[]): Interval[] {
  const merged: Interval[] = [];
  let last: Interval | undefined;
  for (const interval of all.toSorted((a, b) => a[0] - b[0])) {
    if (last && interval[0] <= last[1]) {
      last[1] = Math.max(last[1], interval[1]);
    } else if (interval[0] < interval[1]) {
      last = [interval[0], interval[1]];
      merged.push(last);
    }
  }
  return merged;
}

export function checkInterval(given: readonly number[]): Readonly<Interval> {
  const interval = given as Readonly<Interval>;
  const start = interval?.[0];
  const end = interval?.[1];
  const isUsual =
    start <= end && start >= -Number.MAX_SAFE_INTEGER && end <= Number.MAX_SAFE_INTEGER;
  if (!isUsual || interval.length !== 2 || typeof start !== 'number' || typeof end !== 'number') {
    checkUnusualInterval(interval);
  }
  return interval;
}

/** The slow part of the check. Of what comes here, only an interval with an infinite end passes. */
function checkUnusualInterval(interval: Readonly<Interval>): void {
  const shown = describe(interval);
  if (!isList(interval) || interval.length !== 2) {
    throw new RangeError(`an interval is [start, end], and goes in a list; ${shown} is none`);
  }
  for (const bound of interval) {
    const size = typeof bound === 'number' ? Math.abs(bound) : NaN;
    if (size <= Number.MAX_SAFE_INTEGER || size === Infinity) continue;
    throw new RangeError(
      `an interval cannot end at ${describe(bound)}; its ends are numbers below 2^53, or Infinity`,
    );
  }
  if (interval[0] <= interval[1]) return;
  throw new RangeError(
    `the interval ${shown} ends before it starts; read 3-5 with uints, since ints takes the dash for a minus`,
  );
}
