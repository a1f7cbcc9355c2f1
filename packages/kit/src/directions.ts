// A direction, or way, is the cell one step from `[0, 0]`. Rows count down, so up is `[-1, 0]`.
// The constants are frozen, so that no solver can change them for the rest of its run.
import { type Cell, InputError, type Point } from '@p/io';
import { describe, noCell, pointsAround, unlessIndex, wrongCall } from '@p/io/for-kit';
import { frozenWithTwin, thawed } from './frozen.ts';

/**
 * A step to the row above. Compare directions with `equal`, since `===` does not look inside arrays.
 * @example
 * UP // [-1, 0]
 */
export const UP: Cell = frozenWithTwin<Cell>([-1, 0]);

/**
 * A step to the next column.
 * @example
 * RIGHT // [0, 1]
 */
export const RIGHT: Cell = frozenWithTwin<Cell>([0, 1]);

/**
 * A step to the row below.
 * @example
 * DOWN // [1, 0]
 */
export const DOWN: Cell = frozenWithTwin<Cell>([1, 0]);

/**
 * A step to the previous column.
 * @example
 * LEFT // [0, -1]
 */
export const LEFT: Cell = frozenWithTwin<Cell>([0, -1]);

/**
 * The four directions, clockwise from up.
 * @example
 * DIRECTIONS // [UP, RIGHT, DOWN, LEFT]
 */
export const DIRECTIONS: readonly Cell[] = Object.freeze([UP, RIGHT, DOWN, LEFT]);

/**
 * The four directions and the diagonals between them, clockwise from up.
 * @example
 * EIGHT_DIRECTIONS.slice(0, 3) // [UP, [-1, 1], RIGHT]
 */
export const EIGHT_DIRECTIONS: readonly Cell[] = Object.freeze(
  pointsAround(0, 0, true).map(frozenWithTwin),
);

/** In groups of four, each clockwise from up. So a sign's index modulo 4 tells its direction. */
const SIGNS = '^>v<' + 'URDL' + 'NESW' + '^>V<' + 'urdl' + 'nesw';
const ROW_STEPS = [-1, 0, 1, 0];
const COLUMN_STEPS = [0, 1, 0, -1];

/**
 * The direction that a character stands for: one of `^>v<`, `URDL` or `NESW`, in either case.
 * @example
 * direction('>') // [0, 1]
 */
export function direction(sign: string): Cell {
  if (sign?.length === 1) {
    const index = SIGNS.indexOf(sign);
    if (index >= 0) return [ROW_STEPS[index % 4]!, COLUMN_STEPS[index % 4]!];
  }
  throw new InputError(`expected one of ^>v<, URDL or NESW, found ${describe(sign)}`);
}

/**
 * The direction after a quarter turn clockwise.
 * @example
 * turnRight(UP) // [0, 1]
 */
export function turnRight(way: Point): Cell;
export function turnRight(way: Point, extra: unknown = undefined, list: unknown = undefined): Cell {
  if (extra !== undefined) checkOnlyWay(unlessIndex(extra, list), list, 'turnRight');
  const step = checkedWay(way);
  // Unlike negating, subtracting from 0 gives no -0.
  return [step[1]!, 0 - step[0]!];
}

/**
 * The direction after a quarter turn anticlockwise.
 * @example
 * turnLeft(UP) // [0, -1]
 */
export function turnLeft(way: Point): Cell;
export function turnLeft(way: Point, extra: unknown = undefined, list: unknown = undefined): Cell {
  if (extra !== undefined) checkOnlyWay(unlessIndex(extra, list), list, 'turnLeft');
  const step = checkedWay(way);
  return [0 - step[1]!, step[0]!];
}

function checkedWay(given: Point): Point {
  if (given?.length !== 2) throw noCell(given);
  const way = thawed(given);
  if (typeof way[0] !== 'number' || typeof way[1] !== 'number') throw noCell(way);
  return way;
}

function checkOnlyWay(extra: unknown, collection: unknown, name: string): void {
  if (extra === undefined || typeof collection === 'object') return;
  const takes = `${name}(way) is one quarter turn, and takes only the way`;
  throw wrongCall(takes, extra, 'call it for each turn');
}
