// A point is an array with a number for each axis. A cell, `[row, column]`, is a point with two.
import { type Cell, type Point } from '@p/io';
import {
  describe,
  hasDiagonals,
  isList,
  pointsAround,
  unlessIndex,
  wrongCall,
} from '@p/io/for-kit';
import { thawed } from './frozen.ts';
import { exact } from './numbers/exact.ts';

/**
 * A point with as many axes as `From`. If TypeScript does not know how many, it also passes for a
 * cell.
 */
type PointLike<From extends Point> = number extends From['length']
  ? Cell & { [axis: number]: number }
  : { -readonly [At in keyof From]: number };

/**
 * The point after one step, or after `times` steps, in any number of dimensions.
 * @example
 * add([1, 1], DOWN, 3) // [4, 1]
 * [UP, UP, LEFT].reduce(add) // [-2, -1]
 */
export function add<From extends Point | []>(
  point: From,
  step: Point,
  times?: number,
): { -readonly [At in keyof From]: number };
export function add(point: Point, step: Point, times?: number, collection?: unknown): number[] {
  // One step from a cell is by far the commonest call. Checking the sums is enough here, since text or
  // undefined in either point would not add up to an integer.
  if (times === undefined && point?.length === 2 && step?.length === 2) {
    const way = thawed(step);
    const row = point[0]! + way[0]!;
    const column = point[1]! + way[1]!;
    if (Number.isSafeInteger(row) && Number.isSafeInteger(column)) return [row, column];
  }
  // As a callback of `reduce`, this gets an index in place of `times`, and then the collection.
  const isOneStep = times === undefined || typeof collection === 'object';
  return addTimes(point, step, isOneStep ? 1 : times);
}

function addTimes(point: Point, step: Point, times: number): number[] {
  checkSameAxes(point, step);
  if (typeof times !== 'number') throw wrongCall('the third argument of add counts steps', times);
  // An array literal is much faster than `map`.
  if (point.length === 2) return [moved(point, step, times, 0), moved(point, step, times, 1)];
  if (point.length === 3) {
    return [
      moved(point, step, times, 0),
      moved(point, step, times, 1),
      moved(point, step, times, 2),
    ];
  }
  if (!Array.isArray(point)) return typedLike(point, addTimes([...point], step, times));
  return point.map((_, axis) => moved(point, step, times, axis));
}

/**
 * The result in a typed array of the point's class, since a plain array would be another key than
 * the player's own points. Throws where a coordinate would wrap around or round.
 */
function typedLike(point: Point, result: number[]): number[] {
  const typed = point.map((_, axis) => result[axis]!);
  if (typed.every((value, axis) => value === result[axis])) return typed;
  throw new RangeError(
    `${describe(point)} cannot hold ${describe(result)}; for a plain array, write [...point]`,
  );
}

/** One coordinate of the point after the steps. */
function moved(point: Point, step: Point, times: number, axis: number): number {
  const from = coordinate(point, axis);
  const length = coordinate(thawed(step), axis);
  return exact(from + (times === 1 ? length : exact(length * times)));
}

/**
 * The points next to a point, in any number of dimensions. No grid limits them. A cell's neighbours
 * come clockwise from up.
 * @example
 * around([0, 0]) // [[-1, 0], [0, 1], [1, 0], [0, -1]]
 * around([0, 0, 0], { diagonals: true }).length // 26
 */
export function around<From extends Point | []>(
  point: From,
  options: { diagonals?: boolean },
): PointLike<From>[];
export function around<From extends Point | []>(point: From): PointLike<From>[];
export function around(
  point: Point,
  options: { diagonals?: boolean } | undefined = undefined,
  collection: unknown = undefined,
): number[][] {
  if (!isList(point)) throw noPoint(point);
  // Each neighbour has to be an exact number too.
  for (let axis = 0; axis < point.length; axis++) exact(Math.abs(coordinate(point, axis)) + 1);
  const withDiagonals = options !== undefined && hasDiagonals(unlessIndex(options, collection));
  if (point.length === 2) return pointsAround(point[0]!, point[1]!, withDiagonals);
  if (!Array.isArray(point)) {
    return around([...point], { diagonals: withDiagonals }).map((other) => typedLike(point, other));
  }
  return withDiagonals ? cubeAround(point) : crossAround(point);
}

/** The points that differ by 1 on a single axis. */
function crossAround(point: Point): number[][] {
  const found: number[][] = [];
  for (let axis = 0; axis < point.length; axis++) {
    const before = point.slice();
    const after = point.slice();
    before[axis] = point[axis]! - 1;
    after[axis] = point[axis]! + 1;
    found.push(before, after);
  }
  return found;
}

/**
 * The points that differ by at most 1 on every axis. For each axis in turn, every point found so
 * far adds the two beside it. The first of all is the point itself, which is dropped.
 */
function cubeAround(point: Point): number[][] {
  const found = [point.slice()];
  for (let axis = 0; axis < point.length; axis++) {
    const lower = point[axis]! - 1;
    const higher = point[axis]! + 1;
    const count = found.length;
    for (let at = 0; at < count; at++) {
      const before = found[at]!.slice();
      const after = found[at]!.slice();
      before[axis] = lower;
      after[axis] = higher;
      found.push(before, after);
    }
  }
  return found.slice(1);
}

/**
 * The Manhattan distance: the steps between two points along the axes, in any number of dimensions.
 * @example
 * manhattan([0, 0], [3, -4]) // 7
 */
export function manhattan(a: Point, b: Point): number {
  if (a?.length === 2 && b?.length === 2) {
    const steps = Math.abs(a[0]! - b[0]!) + Math.abs(a[1]! - b[1]!);
    if (steps <= Number.MAX_SAFE_INTEGER) return steps;
  }
  checkSameAxes(a, b);
  let steps = 0;
  for (let at = 0; at < a.length; at++) steps += Math.abs(a[at]! - b[at]!);
  return exact(steps);
}

/**
 * The square of the Euclidean distance. It is exact, and sorts in the same order.
 * @example
 * squaredDistance([0, 0], [3, 4]) // 25
 */
export function squaredDistance(a: Point, b: Point): number {
  // Written out for space, where it is called for every pair of thousands of points.
  if (a?.length === 3 && b?.length === 3) {
    const x = a[0]! - b[0]!;
    const y = a[1]! - b[1]!;
    const z = a[2]! - b[2]!;
    const square = x * x + y * y + z * z;
    if (square <= Number.MAX_SAFE_INTEGER) return square;
  }
  checkSameAxes(a, b);
  let square = 0;
  for (let at = 0; at < a.length; at++) square += (a[at]! - b[at]!) * (a[at]! - b[at]!);
  return exact(square);
}

function coordinate(point: Point, axis: number): number {
  const value = point[axis];
  if (typeof value !== 'number') throw noPoint(point);
  return value;
}

function checkSameAxes(a: Point, b: Point): void {
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) checkUnusualPoints(a, b);
}

/** The slow part of the check. It lets typed arrays pass. */
function checkUnusualPoints(a: Point, b: Point): void {
  for (const point of [a, b]) if (!isList(point)) throw noPoint(point);
  if (a.length !== b.length) {
    throw new RangeError(`${describe(a)} and ${describe(b)} differ in length`);
  }
}

function noPoint(given: unknown): TypeError {
  return wrongCall('a point is an array of numbers, such as [row, column]', given);
}
