// A cell is `[row, column]`, with rows counting down. A direction is the cell one step from `[0, 0]`.
import {
  type Cell,
  describe,
  hasDiagonals,
  InputError,
  isList,
  noCell,
  pointsAround,
  wrongCall,
} from '@p/io';
import { frozenWithTwin, thawed } from './frozen.ts';
import { exact } from './numbers/exact.ts';

/** Any array of numbers, so that one from `ints` or `map` needs no cast. */
export type Point = readonly number[];

/** A point of as many dimensions. Where TypeScript does not know how many, it also passes for a cell. */
type Like<From extends Point> = number extends From['length']
  ? Cell & { [axis: number]: number }
  : { -readonly [At in keyof From]: number };

// The directions are frozen, so that no solver can change them for the rest of its run.

/**
 * Compare directions with `equal`, since `===` does not look inside arrays.
 * @example
 * UP // [-1, 0]
 */
export const UP: Cell = frozenWithTwin<Cell>([-1, 0]);
/**
 * @example
 * RIGHT // [0, 1]
 */
export const RIGHT: Cell = frozenWithTwin<Cell>([0, 1]);
/**
 * @example
 * DOWN // [1, 0]
 */
export const DOWN: Cell = frozenWithTwin<Cell>([1, 0]);
/**
 * @example
 * LEFT // [0, -1]
 */
export const LEFT: Cell = frozenWithTwin<Cell>([0, -1]);

/**
 * Clockwise from up.
 * @example
 * DIRECTIONS // [UP, RIGHT, DOWN, LEFT]
 */
export const DIRECTIONS: readonly Cell[] = Object.freeze([UP, RIGHT, DOWN, LEFT]);

/**
 * With the diagonals, clockwise from up.
 * @example
 * EIGHT_DIRECTIONS.slice(0, 3) // [UP, [-1, 1], RIGHT]
 */
export const EIGHT_DIRECTIONS: readonly Cell[] = Object.freeze(
  around([0, 0], { diagonals: true }).map(frozenWithTwin),
);

/**
 * From one of `^>v<`, `URDL` or `NESW`, in either case.
 * @example
 * direction('>') // [0, 1]
 */
export function direction(sign: string): Cell {
  const at = sign?.length === 1 ? '^>v<URDLNESW^>V<urdlnesw'.indexOf(sign) : -1;
  if (at >= 0) return at & 1 ? [0, 2 - (at & 3)] : [(at & 3) - 1, 0];
  throw new InputError(`expected one of ^>v<, URDL or NESW, found ${describe(sign)}`);
}

/**
 * A quarter turn clockwise.
 * @example
 * turnRight(UP) // [0, 1]
 */
export function turnRight(way: Point): Cell;
export function turnRight(way: Point, extra?: unknown, collection?: unknown): Cell {
  if (extra !== undefined && collection === undefined) checkIndex(extra, 'turnRight');
  way = checkedWay(way);
  return [way[1]!, 0 - way[0]!];
}

/**
 * A quarter turn anticlockwise.
 * @example
 * turnLeft(UP) // [0, -1]
 */
export function turnLeft(way: Point): Cell;
export function turnLeft(way: Point, extra?: unknown, collection?: unknown): Cell {
  if (extra !== undefined && collection === undefined) checkIndex(extra, 'turnLeft');
  way = checkedWay(way);
  return [0 - way[1]!, way[0]!];
}

/**
 * Takes a step, or so many, in any number of dimensions.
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
  // One step from a cell is by far the commonest. A sum that is an exact integer was one of two numbers.
  if (times === undefined && point?.length === 2 && step?.length === 2) {
    const way = thawed(step);
    const row = point[0]! + way[0]!;
    const column = point[1]! + way[1]!;
    if (Number.isSafeInteger(row) && Number.isSafeInteger(column)) return [row, column];
  }
  // As a callback of `reduce`, it gets an index and the collection.
  return addTimes(point, step, times === undefined || typeof collection === 'object' ? 1 : times);
}

function addTimes(point: Point, step: Point, by: number): number[] {
  checkAlike(point, step);
  if (typeof by !== 'number') throw wrongCall('the third argument of add counts steps', by);
  // V8 makes a literal much sooner than a copy.
  if (point.length === 2) return [moved(point, step, by, 0), moved(point, step, by, 1)];
  if (point.length === 3)
    return [moved(point, step, by, 0), moved(point, step, by, 1), moved(point, step, by, 2)];
  return point.map((_, axis) => moved(point, step, by, axis));
}

function moved(point: Point, step: Point, times: number, axis: number): number {
  const from = coordinate(point, axis);
  const length = coordinate(thawed(step), axis);
  return exact(from + (times === 1 ? length : exact(length * times)));
}

/**
 * The points next to one, in any number of dimensions and without edges. A cell's go clockwise from up.
 * @example
 * around([0, 0]) // [[-1, 0], [0, 1], [1, 0], [0, -1]]
 * around([0, 0, 0], { diagonals: true }).length // 26
 */
export function around<From extends Point | []>(
  point: From,
  options: { diagonals?: boolean },
): Like<From>[];
export function around<From extends Point | []>(point: From): Like<From>[];
export function around(point: Point, options?: { diagonals?: boolean }): number[][] {
  if (!isList(point)) throw noPoint(point);
  // Each neighbour has to be an exact number too.
  for (let axis = 0; axis < point.length; axis++) exact(Math.abs(coordinate(point, axis)) + 1);
  const withDiagonals = hasDiagonals(options);
  if (point.length === 2) return pointsAround(point[0]!, point[1]!, withDiagonals);
  return withDiagonals ? cubeAround(point) : crossAround(point);
}

function crossAround(point: Point): number[][] {
  const found: number[][] = [];
  for (let axis = 0; axis < point.length; axis++) {
    const before = point.slice(),
      after = point.slice();
    before[axis] = point[axis]! - 1;
    after[axis] = point[axis]! + 1;
    found.push(before, after);
  }
  return found;
}

/** Along each axis in turn, every point so far gains the two beside it. */
function cubeAround(point: Point): number[][] {
  const found = [point.slice()];
  for (let axis = 0; axis < point.length; axis++) {
    const lower = point[axis]! - 1,
      higher = point[axis]! + 1;
    for (let at = 0, count = found.length; at < count; at++) {
      const before = found[at]!.slice(),
        after = found[at]!.slice();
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
  checkAlike(a, b);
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
  checkAlike(a, b);
  let square = 0;
  for (let at = 0; at < a.length; at++) square += (a[at]! - b[at]!) * (a[at]! - b[at]!);
  return exact(square);
}

function coordinate(point: Point, axis: number): number {
  const value = point[axis];
  if (typeof value !== 'number') throw noPoint(point);
  return value;
}

/** The highest index that a turn has been given as a callback. */
let highestIndex = -1;

/**
 * `Array.from` and an iterator's `map` give their callback an index, but no collection to know it by.
 * Indices count up from 0, so a number that skips ahead is an angle or a count of turns.
 */
function checkIndex(extra: unknown, name: string): void {
  if (typeof extra !== 'number' || extra < 0 || extra > highestIndex + 1) {
    const takes = `${name}(way) is one quarter turn, and takes only the way`;
    throw wrongCall(takes, extra, 'call it for each turn');
  }
  highestIndex = Math.max(highestIndex, extra);
}

function checkedWay(given: Point): Point {
  if (given?.length !== 2) throw noCell(given);
  const way = thawed(given);
  if (typeof way[0] !== 'number' || typeof way[1] !== 'number') throw noCell(way);
  return way;
}

function checkAlike(a: Point, b: Point): void {
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) checkUnusual(a, b);
}

/** A typed array is a point too. */
function checkUnusual(a: Point, b: Point): void {
  for (const point of [a, b]) if (!isList(point)) throw noPoint(point);
  if (a.length !== b.length)
    throw new RangeError(`${describe(a)} and ${describe(b)} differ in length`);
}

function noPoint(given: unknown): TypeError {
  return wrongCall('a point is an array of numbers, such as [row, column]', given);
}
