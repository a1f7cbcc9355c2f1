import { checkNoMore, describe, isList } from '@p/io';
import { arrayOf } from './checks.ts';

/** From `start` up to, but not including, `end`. So 2-4 is `[2, 5]`, and a length is `end - start`. */
export type Interval = [start: number, end: number];

type Intervals = Iterable<Readonly<Interval>>;

/**
 * Joins intervals that overlap or touch, in order.
 * @example
 * merge([[5, 7], [1, 3], [3, 4]]) // [[1, 4], [5, 7]]
 */
export function merge(intervals: Intervals): Interval[];
export function merge(intervals: Intervals, extra?: unknown): Interval[] {
  checkNoMore(extra, 'merge takes one list of intervals');
  return inOrder(intervals).map((interval) => [interval[0], interval[1]]);
}

/**
 * What is in both, with ends not included.
 * @example
 * intersect([[1, 5]], [[3, 9]]) // [[3, 5]]
 */
export function intersect(these: Intervals, those: Intervals): Interval[];
export function intersect(these: Intervals, those: Intervals, extra?: unknown): Interval[] {
  checkNoMore(extra, 'intersect takes two lists of intervals');
  const first = inOrder(these),
    second = inOrder(those);
  if (first.length === 1 && second.length === 1) {
    const start = Math.max(first[0]![0], second[0]![0]),
      end = Math.min(first[0]![1], second[0]![1]);
    return start < end ? [[start, end]] : [];
  }
  const shared: Interval[] = [];
  for (let i = 0, j = 0; i < first.length && j < second.length;) {
    const a = first[i]!,
      b = second[j]!;
    const start = Math.max(a[0], b[0]),
      end = Math.min(a[1], b[1]);
    if (start < end) shared.push([start, end]);
    if (a[1] < b[1]) i++;
    else j++;
  }
  return shared;
}

/**
 * What is in the first but not in the second, with ends not included.
 * @example
 * subtract([[1, 9]], [[3, 5]]) // [[1, 3], [5, 9]]
 */
export function subtract(these: Intervals, those: Intervals): Interval[];
export function subtract(these: Intervals, those: Intervals, extra?: unknown): Interval[] {
  checkNoMore(extra, 'subtract takes two lists of intervals');
  const own = inOrder(these),
    holes = inOrder(those);
  const pieces: Interval[] = [];
  for (let at = 0, next = 0; at < own.length; at++) {
    let start = own[at]![0];
    const end = own[at]![1];
    for (; next < holes.length && holes[next]![0] < end; next++) {
      const hole = holes[next]!;
      if (start < hole[0]) pieces.push([start, hole[0]]);
      start = Math.max(start, hole[1]);
      // It may reach into the next interval too.
      if (hole[1] > end) break;
    }
    if (start < end) pieces.push([start, end]);
  }
  return pieces;
}

/** Sorted, apart and not empty. A list that is so already is not copied. */
function inOrder(intervals: Intervals): readonly Readonly<Interval>[] {
  const all = arrayOf(intervals, 'work on intervals');
  let isInOrder = true;
  for (let at = 0; at < all.length; at++) {
    const interval = checkInterval(all[at]!);
    if (interval[0] === interval[1] || (at > 0 && interval[0] <= all[at - 1]![1]))
      isInOrder = false;
  }
  return isInOrder ? all : joined(all);
}

function joined(all: readonly Readonly<Interval>[]): Interval[] {
  const merged: Interval[] = [];
  let last: Interval | undefined;
  for (const interval of all.toSorted((a, b) => a[0] - b[0])) {
    if (last && interval[0] <= last[1]) last[1] = Math.max(last[1], interval[1]);
    else if (interval[0] < interval[1]) merged.push((last = [interval[0], interval[1]]));
  }
  return merged;
}

export function checkInterval(interval: Readonly<Interval>): Readonly<Interval> {
  const start = interval?.[0],
    end = interval?.[1];
  const isUsual =
    start <= end && start >= -Number.MAX_SAFE_INTEGER && end <= Number.MAX_SAFE_INTEGER;
  if (!isUsual || interval.length !== 2 || typeof start !== 'number' || typeof end !== 'number')
    checkUnusual(interval);
  return interval;
}

function checkUnusual(interval: Readonly<Interval>): void {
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
